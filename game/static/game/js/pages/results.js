// The screen that follows a finished game.
import { openReview, reviewOf } from "../../../solver/review.js";
import { byId, el, withWords } from "../dom.js";
import { countdown } from "../drawing/countdown.js";
import { replays } from "../drawing/replays.js";
import { markMeters, parCard } from "../drawing/scorecard.js";
import { summary } from "../drawing/summary.js";
import { capitalise, captionOf, fill, isolateDirection, MAX_ATTEMPTS } from "../site.js";
import { isFinished, isWon, latest } from "../state/games.js";
import { revealOf } from "../state/server.js";
import { read } from "../state/storage.js";
import { dailyStreak, withoutRepeats } from "../state/tallies.js";
import { drawSafariNotice } from "./safari-notice.js";
import { openSharing } from "./share-dialog.js";

const ACTIONS = ["play-today", "play-again", "open-review", "open-sharing"];
const drawCountdown = countdown(gettext("Next word in {time}"), () => read().today?.nextAt);
const marks = el("dl", { id: "marks" });

/** Settles when the screen's styles have come, or have failed to. */
export const styled = new Promise((resolve) => {
  const link = byId("results-style");
  for (const type of ["load", "error"]) link.addEventListener(type, resolve);
  link.setAttribute("href", link.dataset.src ?? "");
});

/** @type {FinishedGame} */
let shown;
/** @type {number | undefined} */
let par;
let drawn = "";

/** @param {FinishedGame} game */
export function drawResults(game) {
  const { finished, earlier, today, reveal } = read();
  const days =
    game.mode === "daily" ? dailyStreak(finished, earlier, today?.date ?? game.id) : undefined;
  byId("summary").replaceChildren(...summary(withoutRepeats(finished), earlier, game, days));
  drawActions(game);
  drawCountdown();
  drawSafariNotice();
  shown = game;
  if (drawn === `${game.id} ${game.guesses}`) return;
  drawn = `${game.id} ${game.guesses}`;
  drawVerdict(game);
  // Only the last game's details are kept. Without them the rest of the screen still stands.
  const isKept = reveal?.wordId === game.wordId;
  drawWord(isKept ? reveal : null);
  if (!isKept) whenFetched(game, revealOf(game), drawWord);
  drawMarks();
  if (!game.marks) whenFetched(game, reviewOf(game), drawMarks);
}

function drawMarks() {
  const game = latest(shown);
  marks.replaceChildren(...(isFinished(game) && game.marks ? markMeters(game.marks) : []));
}

/** The main action comes first. @param {Game} game */
function drawActions(game) {
  const main = byId(mainAction(game));
  if (main.classList.contains("primary")) return; // moving a button would take its focus
  for (const id of ACTIONS) byId(id).classList.toggle("primary", id === main.id);
  byId("actions").append(main, ...ACTIONS.map(byId).filter((button) => button !== main));
}

/** @param {Game} game */
function mainAction(game) {
  if (!byId("play-today").hidden) return "play-today";
  if (!isWon(game)) return "open-review";
  return game.mode === "practice" ? "play-again" : "open-sharing";
}

/** Draws a reply, unless it fails or the screen has moved on to another game.
 * @template T @param {Game} game @param {Promise<T>} reply @param {(value: T) => void} draw */
function whenFetched(game, reply, draw) {
  reply.then(
    (value) => shown.id === game.id && draw(value),
    () => {},
  );
}

/** @param {FinishedGame} game */
function drawVerdict(game) {
  const remarks = [
    gettext("First try!"),
    gettext("Brilliant!"),
    gettext("Very sharp."),
    gettext("Nicely done."),
    gettext("You got there."),
    gettext("Phew, just in time!"),
  ];
  byId("results").dataset.mood = moodOf(game);
  byId("result-caption").textContent = captionOf(game, game.hard);
  byId("verdict").textContent = isWon(game)
    ? gettext("Congratulations!")
    : gettext("Better luck next time");
  byId("remark").textContent = isWon(game) ? remarks[game.guesses.length - 1] : "";
  byId("analysis").removeAttribute("open");
}

/** @param {Game} game */
function moodOf(game) {
  if (!isWon(game)) return "lost";
  if (game.guesses.length <= 2) return "brilliant";
  return game.guesses.length === MAX_ATTEMPTS ? "narrow" : "won";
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
  byId("entry").textContent = reveal?.entry ?? "";
  byId("meaning").textContent = reveal?.hint ?? "";
  byId("note").textContent = reveal?.note ?? "";

  // A game stores its word's par as its rating, which stands in until the details come.
  par = Math.round((reveal ? reveal.par : shown.rating) ?? 0) || undefined;
  byId("scorecard").replaceChildren(parCard(shown, par), marks);
  byId("analysis").hidden = !reveal?.replays.length;
  byId("solvers").replaceChildren(...(reveal ? replays(shown, reveal) : []));
}

byId("open-sharing").addEventListener("click", () => openSharing(shown, par));
byId("open-review").addEventListener("click", () => openReview(shown));
byId("review").addEventListener("close", drawMarks); // the first request may have failed
