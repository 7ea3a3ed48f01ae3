// The picture that opens a review: from what best play expects to the guesses that were taken.
import { el } from "../game/js/dom.js";
import { number } from "../game/js/site.js";
import { luckOf, signed } from "./figures.js";

/** @param {Review["account"]} account */
export function accountChart({ expected, cost, gain }) {
  const withChoices = expected + cost;
  const total = withChoices - gain;
  const width = Math.max(withChoices, total);
  const luck = luckOf(gain);

  /** @param {string} name @param {string} figure @param {string} tone @param {number[]} ends */
  const bar = (name, figure, tone, ...ends) => [
    el("dt", {}, name),
    el(
      "dd",
      { "--from": Math.min(...ends) / width, "--to": Math.max(...ends) / width },
      el("i", { class: tone }),
      el("b", {}, figure),
    ),
  ];
  return el(
    "dl",
    { class: "account" },
    ...bar(gettext("Best play"), number(expected, 1), "even", 0, expected),
    ...bar(gettext("Your choices"), signed(cost, 1), "cost", expected, withChoices),
    ...bar(luck.name, signed(-gain, 1), luck.tone, withChoices, total),
    ...bar(gettext("Total"), number(total, 1), "total", 0, total),
  );
}
