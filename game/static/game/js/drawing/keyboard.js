// The keys on the screen and the physical ones, as one stream of letters, Enter and Backspace.

import { byId, el, icon } from "../dom.js";
import { isInAlphabet, normalise, site } from "../site.js";
import { STATES, spokenLetter } from "./tiles.js";

const PLACES = [
  "Q W E R T Y U I O P BracketLeft BracketRight",
  "A S D F G H J K L Semicolon Quote",
  "Z X C V B N M Comma Period",
].map((row) => row.split(" "));

/** @param {string} key @param {Node | string} face */
const button = (key, face = key, label = key.toUpperCase()) =>
  el("button", { "data-key": key, "data-state": "unused", "aria-label": label }, face);

const letters = site.keyboard.map((row) => [...row].map((letter) => button(letter)));
const enter = button("Enter", icon("M19 6v7H5m5-5-5 5 5 5"), gettext("Enter"));
const erase = button(
  "Backspace",
  icon("M9 5h12v14H9l-6-7zM12 9l5 6m0-6-5 6"),
  gettext("Backspace"),
);
const rows = [letters[0], letters[1], [enter, ...letters[2], erase]];
byId("keyboard").append(...rows.map((keys) => el("div", { "--keys": rows[0].length }, ...keys)));

/** Each key shows the best that its letter has had. @param {string[]} guesses @param {string[]} colors */
export function drawKeys(guesses, colors) {
  const [played, marks] = [guesses.join(""), colors.join("")];
  for (const key of letters.flat()) {
    const letter = key.dataset.key ?? "";
    const best = [..."gyx"].find((mark) =>
      [...played].some((c, i) => c === letter && marks[i] === mark),
    );
    key.dataset.state = best ? STATES[best] : "unused";
    key.setAttribute("aria-label", best ? spokenLetter(letter, best) : letter.toUpperCase());
  }
}

/** @param {KeyboardEvent} event */
function letterOf({ key, code }) {
  const letter = normalise(key);
  if (letter.length !== 1) return undefined;
  if (isInAlphabet(letter)) return letter;
  // Another layout is on, so the key's place decides. But punctuation where our own layout has
  // a letter, as on AZERTY, is just punctuation.
  const place = code.replace("Key", "");
  const row = PLACES.findIndex((places) => places.includes(place));
  if (row < 0 || (place.length === 1 && !/\p{L}/u.test(letter))) return undefined;
  return site.keyboard[row][PLACES[row].indexOf(place)];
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
  for (const key of rows.flat()) key.addEventListener("click", () => press(key.dataset.key ?? ""));

  document.addEventListener("keydown", (event) => {
    if (document.querySelector("dialog[open]") || byId("game").hidden) return;
    if (event.key === "Tab") clicked = null;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const control = controlAt(event);
    if (event.key === "Enter" && control && control !== clicked) return;
    const key = event.key === "Enter" || event.key === "Backspace" ? event.key : letterOf(event);
    if (!key) return;
    event.preventDefault();
    if (control) byId("board").focus({ preventScroll: true });
    if (key !== "Enter" || !event.repeat) press(key);
  });
}
