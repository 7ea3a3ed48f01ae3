// The keys on the screen and the physical ones, as one stream of letters, Enter and Backspace.

import { byId, el, icon } from "../dom.js";
import { capitalise, face, letterOf, site } from "../site.js";
import { STATES, spokenLetter } from "./tiles.js";

const DOUBLE_TAP = { time: 500, finger: 30, mouse: 2 }; // milliseconds and pixels

/** @param {string} key @param {Node | string} sign */
const button = (key, sign = face(key), label = capitalise(key)) =>
  el("button", { "data-key": key, "data-state": "unused", "aria-label": label }, sign);

const letters = site.keyboard.map((row) => [...row].map((letter) => button(letter)));
const enter = button("Enter", icon("M19 6v7H5m5-5-5 5 5 5"), gettext("Enter"));
const erase = button(
  "Backspace",
  icon("M9 5h12v14H9l-6-7zM12 9l5 6m0-6-5 6"),
  gettext("Backspace"),
);
const rows = letters.map((row) => (row === letters.at(-1) ? [enter, ...row, erase] : row));
// Enter and Backspace are half as wide again as a letter.
const across = Math.max(10, ...rows.map((row) => row.length + +row.includes(enter)));
byId("keyboard").append(...rows.map((keys) => el("div", { "--keys": across }, ...keys)));
byId("game").style.setProperty("--rows", `${rows.length}`);

/** Each key shows the best that its letter has had. @param {string[]} guesses @param {string[]} colors */
export function drawKeys(guesses, colors) {
  const [played, marks] = [guesses.join(""), colors.join("")];
  for (const key of letters.flat()) {
    const letter = key.dataset.key ?? "";
    const best = [..."gyx"].find((mark) =>
      [...played].some((c, i) => c === letter && marks[i] === mark),
    );
    key.dataset.state = best ? STATES[best] : "unused";
    key.setAttribute("aria-label", best ? spokenLetter(letter, best) : capitalise(letter));
  }
}

/** Keys act as a finger lands: of two that overlap, neither would click.
 * @param {(key: string) => void} press */
function listenToTaps(press) {
  /** @type {PointerEvent | undefined} */
  let inDialog;
  const touched = new Set();
  /** The second half of a double tap on a dialog's button. @param {PointerEvent} event */
  const isEcho = ({ timeStamp, x, y, pointerType }) =>
    inDialog &&
    timeStamp - inDialog.timeStamp < DOUBLE_TAP.time &&
    Math.hypot(x - inDialog.x, y - inDialog.y) <
      (pointerType === "mouse" ? DOUBLE_TAP.mouse : DOUBLE_TAP.finger);

  document.addEventListener("pointerdown", (event) => {
    inDialog = document.querySelector("dialog[open]") ? event : undefined;
  });
  for (const key of rows.flat()) {
    key.addEventListener("pointerdown", (event) => {
      touched.add(key);
      if (event.button === 0 && !isEcho(event)) press(key.dataset.key ?? "");
    });
    // Keyboards and screen readers only click.
    key.addEventListener("click", ({ detail }) => {
      if (!touched.delete(key) || !detail) press(key.dataset.key ?? "");
    });
    // By now the results may lie under the finger, and must not get its click.
    key.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  }
}

/** @param {(key: string) => void} press */
export function listen(press) {
  /** A control that has the focus only because it was clicked. @type {Element | null} */
  let clicked = null;
  const controlAt = (/** @type {Event} */ { target }) =>
    target instanceof Element ? target.closest("a, button") : null;

  document.addEventListener("pointerdown", (event) => {
    if (!document.querySelector("dialog[open]")) clicked = controlAt(event);
  });
  listenToTaps(press);

  document.addEventListener("keydown", (event) => {
    if (document.querySelector("dialog[open]") || byId("game").hidden) return;
    if (event.key === "Tab") clicked = null;
    const control = controlAt(event);
    if (event.key === "Enter" && control && control !== clicked) return;
    const isPlain = !(event.ctrlKey || event.metaKey || event.altKey);
    const key = letterOf(event) ?? (isPlain && /^(Enter|Backspace)$/.test(event.key) && event.key);
    if (!key) return;
    event.preventDefault();
    if (control) byId("board").focus({ preventScroll: true });
    if (key !== "Enter" || !event.repeat) press(key);
  });
}
