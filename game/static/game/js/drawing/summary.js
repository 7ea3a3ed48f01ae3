// The headline numbers and the histogram.

import { el } from "../dom.js";
import { fill, MAX_ATTEMPTS, number, site } from "../site.js";
import { attemptsOf, summarise } from "../state/tallies.js";

/** @param {[string, string][]} pairs each a name and its value */
export const figures = (pairs) =>
  el(
    "dl",
    { class: "figures" },
    ...pairs.map(([name, value]) => el("div", {}, el("dt", {}, name), el("dd", {}, value))),
  );

/** @param {FinishedGame[]} games @param {Earlier | null} earlier
 * @param {Game} [highlighted] its bar stands out
 * @param {{current: number, longest: number}} [days] the daily streak, to lead with */
export function summary(games, earlier, highlighted, days) {
  const { played, won, histogram, streak, longest } = summarise(games, earlier);
  const bars = histogram.map((count, index) => {
    const n = index + 1;
    const label =
      n > MAX_ATTEMPTS
        ? gettext("Not solved: {count}")
        : ngettext("Solved in {n} attempt: {count}", "Solved in {n} attempts: {count}", n);
    const className = highlighted && attemptsOf(highlighted) === n ? "bar latest" : "bar";
    return el(
      "div",
      { role: "img", "aria-label": fill(label, { n, count }) },
      el("span", {}, n > MAX_ATTEMPTS ? "×" : `${n}`),
      el("span", { class: className, "--share": count / Math.max(...histogram, 1) }, number(count)),
    );
  });
  // Rounding must not hide the one loss.
  const rate = won < played ? Math.min(won / played, 0.99) : Math.sign(won);
  /** @type {[string, string][]} */
  const totals = [
    [gettext("Played"), number(played)],
    [gettext("Win rate"), rate.toLocaleString(site.interface, { style: "percent" })],
  ];
  const headline = figures(
    days
      ? [
          [gettext("Daily streak"), number(days.current)],
          [gettext("Best daily streak"), number(days.longest)],
          ...totals,
        ]
      : [
          ...totals,
          [gettext("Current streak"), number(streak)],
          [gettext("Longest streak"), number(longest)],
        ],
  );
  headline.classList.toggle("led", !!days);
  return [headline, el("div", { class: "histogram" }, ...bars)];
}
