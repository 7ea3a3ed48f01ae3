import { fetchDated } from "./clock.js";
import { read, update } from "./storage.js";

/** Asks the server which day it is, and remembers that. @param {() => void} askAgain */
export async function fetchToday(askAgain = () => {}) {
  /** @type {Daily} */
  const { wordId, date, nextAt } = await fetchDated("api/daily", askAgain);
  const today = { wordId, date, nextAt };
  if (JSON.stringify(today) !== JSON.stringify(read().today))
    update((saved) => (saved.today = today));
  return today;
}
