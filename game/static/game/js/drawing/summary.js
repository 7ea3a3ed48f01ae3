// The headline numbers and the histogram.

import { el } from "../dom.js";
import { MAX_ATTEMPTS, site } from "../site.js";
import { attemptsOf, summarise } from "../state/tallies.js";
import { fill, number } from "../text.js";

/** @param {[string, string][]} pairs each a name and its value */
export const figures = (pairs) =>
  el(
    "dl",
    { class: "figures" },
    ...pairs.map(([name, value]) => el("div", {}, el("dt", {}, name), el("dd", {}, value))),
  );

/** @param {FinishedGame[]} games @param {Game} [marked] its bar stands out */
export function summary(games, marked) {
  const { played, won, histogram, streak, longest } = summarise(games);
  const bars = histogram.map((count, index) => {
    const n = index + 1;
    const label =
      n > MAX_ATTEMPTS
        ? gettext("Not solved: {count}")
        : ngettext("Solved in {n} attempt: {count}", "Solved in {n} attempts: {count}", n);
    const look = marked && attemptsOf(marked) === n ? "bar latest" : "bar";
    return el(
      "div",
      { role: "img", "aria-label": fill(label, { n, count }) },
      el("span", {}, n > MAX_ATTEMPTS ? "×" : `${n}`),
      el("span", { class: look, "--share": count / Math.max(...histogram, 1) }, number(count)),
    );
  });
  return [
    figures([
      [gettext("Played"), number(played)],
      [
        gettext("Win rate"),
        (won / (played || 1)).toLocaleString(site.language, { style: "percent" }),
      ],
      [gettext("Current streak"), number(streak)],
      [gettext("Longest streak"), number(longest)],
    ]),
    el("div", { class: "histogram" }, ...bars),
  ];
}
