// The dialog that reviews a finished game.
import { byId, el, openDialog, verbatim, withWords } from "../game/js/dom.js";
import { tileRow } from "../game/js/drawing/board.js";
import { fill, inCapitals, number } from "../game/js/site.js";
import { amend } from "../game/js/state/games.js";
import { messageOf, request } from "../game/js/state/server.js";

const LISTED = 8; // words that were left

/** @param {{id?: string, wordId?: number, word?: string, guesses: string[], hard: boolean}} game */
export async function openReview(game) {
  // A holder of its own, so that a late reply cannot land in another game's review.
  const holder = el("div", {}, el("p", {}, gettext("Looking at your guesses…")));
  byId("review-body").replaceChildren(holder);
  openDialog("review");
  const { id, wordId, word, guesses, hard } = game;
  try {
    const review = await request("api/review", { wordId, word, guesses, hardMode: hard });
    holder.replaceChildren(...draw(withSpellings(review), hard));
    if (id) amend({ id }, { marks: [review.skill, review.luck] });
  } catch (error) {
    const retry = el("button", { class: "button" }, gettext("Try again"));
    retry.addEventListener("click", () => openReview(game));
    holder.replaceChildren(el("p", { class: "problem" }, messageOf(error)), retry);
  }
}

/** @param {Review} review @returns {Review} */
function withSpellings(review) {
  const spell = (/** @type {string} */ word) => review.spellings[word] ?? word;
  const rows = review.rows.map((row) => ({
    ...row,
    guess: spell(row.guess),
    best: spell(row.best),
    remaining: row.remaining.map(spell),
  }));
  return { ...review, rows };
}

/** @param {Review} review @param {boolean} hard */
function draw(review, hard) {
  const steps = review.rows.map((row, i) => step(row, i + 1 === review.turningPoint));
  const explained = [
    gettext(
      "Guesses to go are those to be expected from a guess on, if best play follows it. The best guess first avoids a loss, so a riskier one can be as quick. Skill is 99 for a guess that is as quick as the best, and less the further behind it you were. Luck is how kind the answer was, with 50 for average.",
    ),
    hard ? gettext("This game is judged among hard-mode moves.") : "",
  ];
  return [
    el("p", { class: "verdict" }, review.summary),
    el("ol", { class: "review" }, ...steps),
    el(
      "details",
      { class: "review-figures" },
      el("summary", {}, gettext("The figures")),
      figures(review),
      el("p", { class: "quiet" }, explained.join(" ")),
    ),
  ];
}

/** @param {ReviewRow} row @param {boolean} isDecisive */
function step(row, isDecisive) {
  const { guess, colors, advises, best, bestColors, bestIsRare, after, remaining, notes } = row;
  const better = bestIsRare ? gettext("Better, though not an answer here") : gettext("Better");
  const left =
    after <= LISTED
      ? withWords(gettext("Left: {words}"), remaining.map(inCapitals).join(", "))
      : fill(ngettext("{n} answer left", "{n} answers left", after), { n: number(after) });
  return el(
    "li",
    isDecisive ? { class: "decisive" } : {},
    played(isDecisive ? gettext("The key guess") : gettext("Your guess"), guess, colors),
    advises ? played(better, best, bestColors) : "",
    el("p", {}, notes.join(" ")),
    after ? el("p", { class: "quiet" }, left) : "",
  );
}

/** @param {string} caption @param {string} word @param {string[]} colors */
const played = (caption, word, colors) =>
  el("figure", {}, el("figcaption", {}, caption), tileRow(word, colors));

/** @param {Review} review */
function figures({ rows, skill, luck }) {
  /** @param {string} tag @param {(Node | string)[]} cells */
  const line = (tag, [name, ...cells]) =>
    el("tr", {}, el("th", {}, name), ...cells.map((cell) => el(tag, {}, cell)));
  const titles = [pgettext("review", "Guess"), gettext("To go"), gettext("At best")];
  const body = rows.map((row) =>
    line("td", [
      verbatim(inCapitals(row.guess)),
      ...[row.expectedGuesses, row.bestExpectedGuesses].map((n) => expected(n, row.estimated)),
      `${row.skill}`,
      row.hasLuck ? `${row.luck}` : "–",
    ]),
  );
  const meanLuck = rows.some((row) => row.hasLuck) ? `${luck}` : "–";
  return el(
    "table",
    {},
    el("thead", {}, line("th", [...titles, pgettext("review", "Skill"), gettext("Luck")])),
    el("tbody", {}, ...body),
    el("tfoot", {}, line("td", [gettext("Average"), "", "", `${skill}`, meanLuck])),
  );
}

/** @param {number} guesses @param {boolean} isEstimate */
export const expected = (guesses, isEstimate) => (isEstimate ? "≈" : "") + number(guesses, 2);
