// One guess in a review: its two figures, what is said of it, and a closer look.
import { el, verbatim, withWords } from "../game/js/dom.js";
import { tileRow } from "../game/js/drawing/board.js";
import { fill, inCapitals, number } from "../game/js/site.js";
import { luckOf, signed } from "./figures.js";

const LISTED = 8; // the most words that are named as left

/** @param {ReviewRow} row @param {boolean} isKey @param {Record<string, string>} spellings */
export function reviewRow(row, isKey, spellings) {
  const { guess, colors, cost, gain, advises, before, after, remaining, notes } = row;
  const spell = (/** @type {string} */ word) => spellings[word] ?? word;
  const luck = luckOf(gain);
  const left =
    after <= LISTED
      ? withWords(gettext("Left: {words}"), listOf(remaining.map(spell), after))
      : fill(ngettext("{n} answer left", "{n} answers left", after), { n: number(after) });
  return el(
    "li",
    isKey ? { class: "decisive" } : {},
    isKey ? el("p", { class: "key-guess" }, gettext("The key guess")) : "",
    tileRow(spell(guess), colors),
    el(
      "dl",
      {},
      ...figure(gettext("Your choice"), signed(cost, 2), advises ? "cost" : "even"),
      ...figure(luck.name, signed(-gain, 2), luck.tone),
    ),
    el("p", {}, notes.join(" ")),
    after ? el("p", { class: "quiet" }, left) : "",
    before > 1 ? closerLook(row, spell) : "",
  );
}

/** @param {string} name @param {string} value @param {string} tone */
const figure = (name, value, tone) => [el("dt", {}, name), el("dd", { class: tone }, value)];

/** @param {string[]} words the first few @param {number} count */
const listOf = (words, count) =>
  words.map(inCapitals).join(", ") + (count > words.length ? "…" : "");

/** @param {ReviewRow} row @param {(word: string) => string} spell */
function closerLook({ guess, best, before, possible, split, bestSplit }, spell) {
  const heading = ngettext(
    "Before this guess, {n} answer was possible:",
    "Before this guess, {n} answers were possible:",
    before,
  );
  return el(
    "details",
    {},
    el("summary", {}, gettext("Look closer")),
    el("h3", {}, fill(heading, { n: number(before) })),
    el("p", { class: "quiet" }, verbatim(listOf(possible.map(spell), before))),
    ...groupsOf(guess, split, spell),
    ...(bestSplit ? groupsOf(best, bestSplit, spell) : []),
  );
}

/** @param {string} guess @param {Split} split @param {(word: string) => string} spell */
function groupsOf(guess, { groups, largest }, spell) {
  const heading = ngettext(
    "{word} sorts them into {n} group.",
    "{word} sorts them into {n} groups.",
    groups,
  );
  const sentence = fill(heading, { word: inCapitals(spell(guess)), n: number(groups) });
  const items = largest.map(({ colors, count, words }) =>
    el(
      "li",
      {},
      tileRow(spell(guess), colors),
      el("b", {}, number(count)),
      verbatim(listOf(words.map(spell), count)),
    ),
  );
  return [
    el("h3", {}, sentence, groups > largest.length ? ` ${gettext("The largest:")}` : ""),
    el("ul", { class: "groups" }, ...items),
  ];
}
