// Totals that a player brings from another game.
import { now } from "./server.js";
import { notify, update } from "./storage.js";
import { LOSS, sum } from "./tallies.js";

const MOST = 99_999;
export const NONE = { histogram: Array(LOSS).fill(0), streak: 0, longest: 0 };

/** Why they cannot be true, or "" if they can. @param {Omit<Earlier, "time">} totals */
export function problemWith({ histogram, streak, longest }) {
  const isCount = (/** @type {number} */ n) => Number.isInteger(n) && n >= 0 && n <= MOST;
  if (![...histogram, streak, longest].every(isCount))
    return gettext("Use whole numbers of up to five digits.");
  if (streak > longest) return gettext("Your current streak cannot be longer than your longest.");
  if (longest > sum(histogram.slice(0, -1)))
    return gettext("Your longest streak cannot be longer than all your wins together.");
  return "";
}

/** @param {Omit<Earlier, "time">} totals */
export function saveEarlier(totals) {
  update((saved) => {
    const time = Math.max(Math.round(now()), (saved.earlier?.time ?? 0) + 1);
    saved.earlier = { ...totals, time };
  });
  notify();
}
