import { openReview } from "../../../solver/review.js";
import { byId, el, inputById } from "../dom.js";
import { summary } from "../drawing/summary.js";
import { smallBoard } from "../drawing/tiles.js";
import { site } from "../site.js";
import { request } from "../state/api.js";
import { now } from "../state/clock.js";
import { puzzleNumber } from "../state/dates.js";
import { isDated, isHard } from "../state/games.js";
import { challengeText, resultText } from "../state/share-text.js";
import { read } from "../state/storage.js";
import { isWon } from "../state/tallies.js";
import { dateText, fill, modeName, number } from "../text.js";
import { share, wireSharing } from "./sharing.js";

/** @type {Record<string, string>} */
const SOLVERS = { ...site.solvers, optimal: gettext("Best play") };

/** @type {FinishedGame} */
let shown;

/** @param {Game} game */
export function captionOf(game) {
  const name = isDated(game)
    ? `${fill(gettext("#{n}"), { n: puzzleNumber(game.id) })} · ${dateText(game.id)}`
    : modeName(game.mode);
  return isHard(game) ? `${name} · ${gettext("hard")}` : name;
}

/** @param {FinishedGame} game */
export function drawResults(game) {
  const isNew = JSON.stringify(shown) !== JSON.stringify(game);
  shown = game;
  byId("summary").replaceChildren(...summary(read().finished, game));
  drawCountdown();
  if (!isNew) return;
  byId("result-caption").textContent = captionOf(game);
  byId("verdict").textContent = isWon(game)
    ? gettext("Congratulations!")
    : gettext("Better luck next time");
  byId("own-board").replaceChildren(smallBoard(game));
  byId("copy-by-hand").hidden = true;
  const { reveal } = read();
  drawWord(reveal?.wordId === game.wordId ? reveal : null);
  if (reveal?.wordId !== game.wordId) {
    // Only the last game's details are kept. Without them the rest of the screen still stands.
    request("api/guess", { wordId: game.wordId, guess: game.answer, tryNo: 1 }).then(
      (reply) => shown.id === game.id && drawWord(reply),
      () => {},
    );
  }
}

/** @param {Reveal | null} reveal */
function drawWord(reveal) {
  const n = shown.guesses.length;
  const word = (reveal?.spelling ?? shown.answer).toUpperCase();
  byId("outcome").textContent = isWon(shown)
    ? fill(ngettext("Solved in {n} attempt.", "Solved in {n} attempts.", n), { n })
    : fill(gettext("The word was: {word}"), { word });
  byId("meaning").textContent = reveal?.hint ? `${word} — ${reveal.hint}` : "";
  byId("analysis").hidden = !reveal;
  if (!reveal) return;

  const rating = [fill(gettext("Difficulty: {n}."), { n: number(reveal.difficulty, 2) })];
  if (reveal.par)
    rating.push(fill(gettext("People usually need about {n}."), { n: number(reveal.par, 1) }));
  byId("rating").textContent = reveal.replays.length
    ? rating.join(" ")
    : gettext("This word has not been ranked yet.");
  byId("replays").replaceChildren(
    ...reveal.replays.map(({ solver, rows }) =>
      el(
        "figure",
        {},
        el("figcaption", {}, `${SOLVERS[solver] ?? solver}: `, el("b", {}, `${rows.length}`)),
        smallBoard({
          guesses: rows.map((row) => row.guess),
          colors: rows.map((row) => row.colors),
        }),
      ),
    ),
  );
}

function drawCountdown() {
  const left = Math.max(Math.ceil((Date.parse(read().today?.nextAt ?? "") - now()) / 1000), 0) || 0;
  const parts = [left / 3600, (left / 60) % 60, left % 60];
  const time = parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
  byId("countdown").textContent = fill(gettext("Next word in {time}"), { time });
}

setInterval(() => byId("results").hidden || drawCountdown(), 1000);
wireSharing(() => resultText(shown, inputById("in-words").checked));
byId("challenge").addEventListener("click", () => share(challengeText(shown)));
byId("open-review").addEventListener("click", () => openReview(shown));
