// The server's time and day, since a device's own clock or zone may be wrong.
import { site } from "../site.js";
import { request } from "./api.js";
import { read, update } from "./storage.js";

const RETRY = 30_000;
const LONGEST_WAIT = 86_400_000;

let skew = 0;
/** @type {Map<string, number>} */
const timers = new Map();

export const now = () => Date.now() + skew;

/**
 * Fetches a dated puzzle and sets the clock by it. Calls back when that day is over or, after a
 * failure, when it is time to try again.
 * @param {string} path
 * @param {() => void} [askAgain]
 */
export async function fetchDated(path, askAgain) {
  let wait = RETRY;
  try {
    const dated = await request(path);
    skew = Date.parse(dated.now) - Date.now() || 0;
    wait = Math.min(Math.max(Date.parse(dated.nextAt) - now(), 5000), LONGEST_WAIT);
    return dated;
  } finally {
    if (askAgain) {
      clearTimeout(timers.get(path));
      // Spread over a few seconds, so that open tabs do not all ask at once.
      timers.set(path, setTimeout(askAgain, wait + Math.random() * 3000));
    }
  }
}

/** Asks the server which day it is, and remembers that. @param {() => void} [askAgain] */
export async function fetchToday(askAgain) {
  /** @type {Daily} */
  const { wordId, date, nextAt } = await fetchDated("api/daily", askAgain);
  const today = { wordId, date, nextAt };
  if (JSON.stringify(today) !== JSON.stringify(read().today))
    update((saved) => {
      saved.today = today;
      // A bank that was deleted and made again on one day has another first word.
      const stands = (/** @type {Game} */ game) => game.id !== date || game.wordId === wordId;
      if (date !== site.firstDay) return;
      saved.finished = saved.finished.filter(stands);
      saved.playing = saved.playing.filter(stands);
    });
  return today;
}

/** Whether the bank is on the site. One that was taken off may come back, games and all. */
export const isOpen = () => request("api/daily").then(Boolean, () => false);

/** The day that was last seen, unless it is over. */
export function knownToday() {
  const { today } = read();
  return today && Date.parse(today.nextAt) > now() ? today : null;
}

/** Calls back when time may have passed unnoticed. @param {() => void} listener */
export function onWake(listener) {
  document.addEventListener("visibilitychange", () => document.hidden || listener());
  addEventListener("online", () => listener());
}
