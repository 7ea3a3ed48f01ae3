// The server's time, since a device's own clock or zone may be wrong.

let skew = 0;
let timer = 0;

export const now = () => Date.now() + skew;

/**
 * Sets the clock from a reply, and calls back when the day that it names is over.
 * @param {Dated} dated
 * @param {() => void} onNewDay
 */
export function follow(dated, onNewDay) {
  skew = Date.parse(dated.now) - Date.now() || 0;
  clearTimeout(timer);
  // Spread over a few seconds, so that open tabs do not all ask at once.
  const wait = Math.max(Date.parse(dated.nextAt) - now(), 5000) + Math.random() * 3000;
  timer = setTimeout(onNewDay, Math.min(wait, 2 ** 31 - 1));
}

/** Calls back when time may have passed unnoticed. @param {() => void} listener */
export function onWake(listener) {
  document.addEventListener("visibilitychange", () => document.hidden || listener());
  addEventListener("online", () => listener());
}
