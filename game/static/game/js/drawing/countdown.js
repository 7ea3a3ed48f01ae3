// The countdown to the next puzzle.
import { byId } from "../dom.js";
import { fill } from "../site.js";
import { now } from "../state/server.js";

/** Redraws the countdown every second, and returns a function that draws it at once.
 * @param {string} sentence with {time} in it @param {() => string | undefined} nextAt */
export function countdown(sentence, nextAt) {
  function draw() {
    const left = Math.ceil((Date.parse(nextAt() ?? "") - now()) / 1000);
    const parts = [left / 3600, (left / 60) % 60, left % 60];
    const time = parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
    byId("countdown").textContent = left >= 0 ? fill(sentence, { time }) : "";
  }
  setInterval(() => byId("countdown").offsetParent && draw(), 1000);
  return draw;
}
