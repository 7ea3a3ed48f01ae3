// Requests to the server, and the server's time and day, since a device's clock may be wrong.

import { site } from "../site.js";
import { read, update } from "./storage.js";

const TIMEOUT = 10_000;
const MAX_WAIT = 15; // seconds that a request waits its turn, before the player is told to wait

/** Its message is fit to show. The status is 0 if no answer came. */
export class ApiError extends Error {
  /** @param {string} message */
  constructor(message, status = 0) {
    super(message);
    this.status = status;
  }
}

/**
 * @param {string} path
 * @param {object} [body] makes it a POST
 * @returns {Promise<any>}
 */
export async function request(path, body, maxWait = MAX_WAIT) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" } };
  const controller = new AbortController(); // iOS 15 has no AbortSignal.timeout
  const timer = setTimeout(() => controller.abort(), TIMEOUT);
  let response, reply;
  try {
    response = await fetch(site.root + path, {
      ...(body && { ...post, body: JSON.stringify(body) }),
      signal: controller.signal,
    });
    reply = await response.json();
  } catch {
    throw new ApiError(unreachable());
  } finally {
    clearTimeout(timer);
  }
  // A school shares one address, so its requests may have to take turns.
  const wait = response.status === 429 ? Number(response.headers.get("Retry-After")) : 0;
  if (wait > 0 && wait <= maxWait) {
    const delay = wait + Math.random(); // so that they do not all come back at once
    await new Promise((resolve) => setTimeout(resolve, 1000 * delay));
    return request(path, body, maxWait - delay);
  }
  if (!response.ok) throw new ApiError(reply?.error ?? unreachable(), response.status);
  return reply;
}

/** Fetches a finished game's details again. @param {FinishedGame} game @returns {Promise<Reveal>} */
export const revealOf = ({ wordId, answer }) =>
  request("api/guess", { wordId, guess: answer, tryNo: 1, again: true });

const unreachable = () => gettext("Could not reach the server. Please try again.");

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof ApiError ? error.message : unreachable());

/** @param {unknown} error */
export const isRefusal = (error) => error instanceof ApiError && [400, 404].includes(error.status);

const RETRY = 30_000;
const DAY = 86_400_000;
const FRESH = 20_000; // a page whose time is further than this from ours may be a cached copy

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

/** The day that came with the page, if the page was made just now and is not from a cache.
 * @param {(Daily & {now: string}) | null} day */
export function acceptIfFresh(day) {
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
      const isValid = (/** @type {Game} */ game) => game.id !== date || game.wordId === wordId;
      if (date !== site.firstDay) return;
      saved.finished = saved.finished.filter(isValid);
      saved.playing = saved.playing.filter(isValid);
    });
  return today;
}

/** Whether the bank is on the site. One that was taken off may come back, games and all. */
export const isBankOpen = () => request("api/daily").then(Boolean, () => false);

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
