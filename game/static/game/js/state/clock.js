// The server's time and day, since a device's own clock or zone may be wrong.
import { site } from "../site.js";
import { request } from "./api.js";
import { read, update } from "./storage.js";

const RETRY = 30_000;
const DAY = 86_400_000;
const FRESH = 20_000; // a page that is older, or newer, than this by our clock is not believed

let skew = 0;
/** @type {Map<string, number>} */
const timers = new Map();

export const now = () => Date.now() + skew;

/** @param {string} date @param {number} days */
export const addDays = (date, days) =>
  new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);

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
    wait = Math.min(Math.max(Date.parse(dated.nextAt) - now(), 5000), DAY);
    return dated;
  } finally {
    if (askAgain) {
      clearTimeout(timers.get(path));
      // Spread over a few seconds, so that open tabs do not all ask at once.
      timers.set(path, setTimeout(askAgain, wait + Math.random() * 3000));
    }
  }
}

/** Asks the server which day it is. @param {() => void} [askAgain] */
export const fetchToday = async (askAgain) => remember(await fetchDated("api/daily", askAgain));

/** The day that came with the page, if the page was made just now and is no kept copy.
 * @param {(Daily & {now: string}) | null} day */
export function believe(day) {
  const isFresh = day && Math.abs(Date.parse(day.now) - now()) < FRESH;
  return isFresh && Date.parse(day.nextAt) > now() ? remember(day) : null;
}

/** @param {Daily} day */
function remember({ wordId, date, nextAt }) {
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
