import { fetchDated } from "./clock.js";
import { update } from "./storage.js";

/** Asks the server which day it is, and remembers that. @param {() => void} askAgain */
export async function fetchToday(askAgain = () => {}) {
  /** @type {Daily} */
  const today = await fetchDated("api/daily", askAgain);
  update((saved) => (saved.today = today));
  return today;
}
