// Figures in guesses, as the review and the solver page write them.
import { number } from "../game/js/site.js";

/** @param {number} guesses @param {boolean} isEstimate */
export const expected = (guesses, isEstimate) => (isEstimate ? "≈" : "") + number(guesses, 2);

/** Guesses that were added or saved. @param {number} guesses @param {number} decimals */
export function signed(guesses, decimals) {
  const size = Number(Math.abs(guesses).toFixed(decimals));
  return size ? (guesses > 0 ? "+" : "−") + number(size, decimals) : "0";
}

/** The name and the tone of a gain. @param {number} gain */
export function luckOf(gain) {
  if (Math.abs(gain) < 0.005) return { name: gettext("Luck"), tone: "even" };
  if (gain > 0) return { name: pgettext("a figure in a review", "Good luck"), tone: "good" };
  return { name: pgettext("a figure in a review", "Bad luck"), tone: "bad" };
}
