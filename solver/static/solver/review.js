import { byId, el } from "../game/js/dom.js";
import { openDialog } from "../game/js/drawing/dialogs.js";
import { figures } from "../game/js/drawing/summary.js";
import { tileRow } from "../game/js/drawing/tiles.js";
import { messageOf, request } from "../game/js/state/api.js";
import { fill, number } from "../game/js/text.js";

const TOP = 99;

/** @param {FinishedGame} game */
export async function openReview(game) {
  // A holder of its own, so that a late reply cannot land in another game's review.
  const holder = el("div", {}, el("p", {}, gettext("Looking at your guesses…")));
  byId("review-body").replaceChildren(holder);
  openDialog("review");
  const problem = (/** @type {unknown} */ e) => [el("p", { class: "problem" }, messageOf(e))];
  holder.replaceChildren(...(await review(game).catch(problem)));
}

/** @param {FinishedGame} game */
async function review({ wordId, guesses, hard }) {
  /** @type {Review} */
  const { skill, luck, rows } = await request("api/review", { wordId, guesses, hardMode: hard });
  const notes = [
    gettext(
      "Skill is how far a guess could be expected to narrow the words down, with 99 for the best. Luck is how kind the answer was to it, with 50 for average.",
    ),
    gettext("Your first guess does not count towards overall skill."),
    hard ? gettext("This game is judged among hard-mode moves.") : "",
  ];
  return [
    figures([
      [pgettext("review", "Skill"), `${skill}`],
      [gettext("Luck"), `${luck}`],
    ]),
    el("ol", { class: "review" }, ...rows.map(step)),
    el("p", { class: "quiet" }, notes.join(" ")),
  ];
}

/** @param {ReviewRow} row */
function step({ guess, colors, before, after, expectedAfter, skill, luck, best }) {
  const counts = {
    before: number(before),
    after: number(after),
    expected: number(expectedAfter, expectedAfter < 10 ? 1 : 0),
  };
  const words = after
    ? gettext("Words left: {before} → {after}, expected {expected}")
    : gettext("Words left: {before} → solved, expected {expected}");
  const verdict =
    best === guess ? gettext("There was no better guess.") : gettext("Best guess: {word}");
  return el(
    "li",
    {},
    tileRow(guess, colors),
    el(
      "div",
      {},
      meter(pgettext("review", "Skill"), skill, "skill"),
      meter(gettext("Luck"), luck, "luck"),
    ),
    el("p", {}, fill(words, counts)),
    el("p", { class: "quiet" }, fill(verdict, { word: best.toUpperCase() })),
  );
}

/** @param {string} name @param {number} value @param {string} kind */
const meter = (name, value, kind) =>
  el(
    "div",
    { class: `meter ${kind}`, "--share": value / TOP },
    el("span", {}, name),
    " ",
    el("b", {}, `${value}`),
  );
