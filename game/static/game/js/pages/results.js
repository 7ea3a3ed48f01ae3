// The screen that follows a finished game.
import { openReview } from "../../../solver/review.js";
import { byId, el, withWords } from "../dom.js";
import { smallBoard } from "../drawing/board.js";
import { countdown } from "../drawing/countdown.js";
import { summary } from "../drawing/summary.js";
import { capitalise, captionOf, fill, isolateDirection, number, site } from "../site.js";
import { isWon } from "../state/games.js";
import { revealOf } from "../state/server.js";
import { challengeText, resultText } from "../state/share-text.js";
import { read } from "../state/storage.js";
import { dailyStreak, withoutRepeats } from "../state/tallies.js";
import { share, wireSharing } from "./sharing.js";

const BEST_PLAY = "optimal";
const drawCountdown = countdown(gettext("Next word in {time}"), () => read().today?.nextAt);

/** @type {FinishedGame} */
let shown;
let drawn = "";

/** @param {FinishedGame} game */
export function drawResults(game) {
  const { finished, today, reveal } = read();
  const days = game.mode === "daily" ? dailyStreak(finished, today?.date ?? game.id) : undefined;
  byId("summary").replaceChildren(...summary(withoutRepeats(finished), game, days));
  drawCountdown();
  shown = game;
  if (drawn === `${game.id} ${game.guesses}`) return;
  drawn = `${game.id} ${game.guesses}`;
  byId("result-caption").textContent = captionOf(game, game.hard);
  byId("verdict").textContent = isWon(game)
    ? gettext("Congratulations!")
    : gettext("Better luck next time");
  byId("copy-by-hand").hidden = true;
  drawWord(reveal?.wordId === game.wordId ? reveal : null);
  if (reveal?.wordId !== game.wordId) {
    // Only the last game's details are kept. Without them the rest of the screen still stands.
    revealOf(game).then(
      (reply) => shown.id === game.id && drawWord(reply),
      () => {},
    );
  }
}

/** @param {Reveal | null} reveal */
function drawWord(reveal) {
  const n = shown.guesses.length;
  const word = capitalise(reveal?.spelling ?? shown.spelling ?? shown.answer);
  byId("outcome").replaceChildren(
    isWon(shown)
      ? fill(ngettext("Solved in {n} attempt.", "Solved in {n} attempts.", n), { n })
      : withWords(gettext("The word was: {word}"), isolateDirection(word)),
  );
  const attributes = { class: "tile", "data-state": isWon(shown) ? "correct" : "absent" };
  byId("answer").setAttribute("aria-label", word);
  byId("answer").replaceChildren(
    ...[...word].map((letter, i) => el("span", { ...attributes, "--place": i }, letter)),
  );
  byId("note").textContent = reveal?.note ?? "";
  byId("entry").textContent = reveal?.entry ?? "";
  byId("meaning").textContent = reveal?.hint ?? "";
  byId("par").textContent = reveal?.par ? comparisonWithPar(Math.round(reveal.par)) : "";

  const replays = reveal?.replays ?? [];
  const best = replays.filter(({ solver }) => solver === BEST_PLAY);
  const others = replays.filter(({ solver }) => solver !== BEST_PLAY);
  byId("boards").replaceChildren(
    captioned(gettext("You"), isWon(shown) ? `${n}` : "×", shown),
    ...best.map(({ rows }) => replay(gettext("Best play"), rows)),
  );
  byId("analysis").hidden = !others.length;
  byId("rating").textContent = fill(gettext("Difficulty: {n}."), {
    n: number(reveal?.difficulty ?? 0, 2),
  });
  byId("replays").replaceChildren(
    ...others.map(({ solver, rows }) => replay(site.solvers[solver] ?? solver, rows)),
  );
}

/** @param {number} par */
function comparisonWithPar(par) {
  const lead = par - shown.guesses.length;
  const values = { n: Math.abs(lead), par };
  if (!isWon(shown))
    return fill(
      ngettext(
        "Our estimate for this word is {par} attempt.",
        "Our estimate for this word is {par} attempts.",
        par,
      ),
      values,
    );
  if (lead > 0) return fill(gettext("That is {n} better than our estimate for this word."), values);
  if (lead < 0) return fill(gettext("That is {n} more than our estimate for this word."), values);
  return gettext("Level with our estimate for this word.");
}

/** @param {string} name @param {Reveal["replays"][0]["rows"]} rows */
const replay = (name, rows) =>
  captioned(name, `${rows.length}`, {
    guesses: rows.map((row) => row.spelling ?? row.guess),
    colors: rows.map((row) => row.colors),
  });

/** @param {string} name @param {string} score @param {Parameters<typeof smallBoard>[0]} game */
const captioned = (name, score, game) =>
  el("figure", {}, el("figcaption", {}, `${name}: `, el("b", {}, score)), smallBoard(game));

wireSharing(() => resultText(shown));
byId("challenge").addEventListener("click", () => share(challengeText(shown)));
byId("open-review").addEventListener("click", () => openReview(shown));
