// The keys on the screen and the physical ones, as one stream of letters, Enter and Backspace.

import { banner, byId, el, icon, inputById, toast } from "../dom.js";
import {
  capitalise,
  fill,
  inCapitals,
  isInAlphabet,
  letterByPlace,
  lettersOf,
  site,
  tileText,
} from "../site.js";
import { STATES, spokenLetter } from "./board.js";

/** Unseen. A browser composes accents and input methods only in a text box. */
const box = inputById("typing");
/** The box's text as it was last passed on. A held key's accent replaces the end of it. */
let passedOn = "";
let hasKeyboard = matchMedia("(any-pointer: fine)").matches;

/** @param {string} key @param {Node | string} content */
const button = (key, content = tileText(key), label = capitalise(key)) =>
  el("button", { "data-key": key, "data-state": "unused", "aria-label": label }, content);

const letters = site.keyboard.map((row) => [...row].map((letter) => button(letter)));
const enter = button("Enter", icon("M19 6v7H5m5-5-5 5 5 5"), gettext("Enter"));
const erase = button(
  "Backspace",
  icon("M9 5h12v14H9l-6-7zM12 9l5 6m0-6-5 6"),
  gettext("Backspace"),
);
const rows = letters.map((row) => (row === letters.at(-1) ? [enter, ...row, erase] : row));
// Enter and Backspace are half as wide again as a letter.
const keysPerRow = Math.max(10, ...rows.map((row) => row.length + +row.includes(enter)));
byId("keyboard").append(...rows.map((keys) => el("div", { "--keys": keysPerRow }, ...keys)));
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

/** Keys act on pointerdown, since two taps that overlap in time fire no click.
 * @param {(key: string) => void} press */
function listenToTaps(press) {
  const touched = new Set();
  for (const key of rows.flat()) {
    key.addEventListener("pointerdown", (event) => {
      touched.add(key);
      if (event.button === 0) press(key.dataset.key ?? "");
    });
    // Keyboards and screen readers only click.
    key.addEventListener("click", ({ detail }) => {
      if (!touched.delete(key) || !detail) press(key.dataset.key ?? "");
    });
    // By now the results may lie under the finger, and must not get its click.
    key.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  }
}

/** A phone's focus stays out of the box until a real key is pressed. */
export const focusBoard = () => (hasKeyboard ? box : byId("board")).focus({ preventScroll: true });

const isPlaying = () => !document.querySelector("dialog[open]") && !byId("game").hidden;

/** @param {(key: string) => void} press */
function listenToText(press) {
  let isComposing = false; // some Safaris do not say so in the event
  function pressChanges() {
    let same = 0;
    while (same < passedOn.length && passedOn[same] === box.value[same]) same += 1;
    const removed = passedOn.slice(same);
    const added = box.value.slice(same);
    passedOn = box.value;
    if (site.apostropheNote && /['’ʼ]/.test(added)) banner("apostrophe", site.apostropheNote);
    for (const _letter of lettersIn(removed).filter(isInAlphabet)) press("Backspace");
    for (const letter of lettersIn(added)) {
      if (isInAlphabet(letter)) press(letter);
      else {
        const advice = gettext(
          "There is no {letter} in this game. Switch your keyboard’s language, or use the keys on the screen.",
        );
        toast(fill(advice, { letter: inCapitals(letter) }));
      }
    }
  }
  box.addEventListener("input", () => isComposing || pressChanges());
  box.addEventListener("keyup", () => isComposing || caretToEnd()); // as after an arrow key
  box.addEventListener("compositionstart", () => (isComposing = true));
  box.addEventListener("compositionend", () => {
    isComposing = false;
    pressChanges();
  });
  box.addEventListener("focus", () => {
    emptyBox();
    box.select(); // a dialog gives the focus back with no caret
  });
}

/** @param {string} text */
const lettersIn = (text) => lettersOf(site.apostropheNote ? text.replaceAll("ʼ", "") : text);

const caretToEnd = () => box.setSelectionRange(box.value.length, box.value.length);

function emptyBox() {
  passedOn = box.value = "";
}

/** @param {(key: string) => void} press */
function listenToKeys(press) {
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey); // both are AltGr
    const isOnControl = target instanceof Element && target.closest("a, button");
    if (!isPlaying() || isShortcut || (isOnControl && [" ", "Enter"].includes(key))) return;
    const isEdit = ["Enter", "Backspace"].includes(key) && !event.isComposing && !event.altKey;
    const pressed = isEdit ? key : letterByPlace(event);
    if (!pressed && !/^(.|Dead|Process)$/u.test(key)) return;
    hasKeyboard = true;
    focusBoard();
    if (!pressed) return;
    event.preventDefault();
    if (pressed !== "Enter" || !event.repeat) press(pressed);
  });
}

/** @param {(key: string) => void} press */
export function listen(press) {
  /** @param {string} key */
  function pressDirectly(key) {
    emptyBox(); // whose text no longer ends as the row does
    press(key);
  }
  listenToTaps(pressDirectly);
  listenToKeys(pressDirectly);
  listenToText(press);
  // A clicked button does not keep the focus, or Enter would press it again.
  const onClick = (/** @type {MouseEvent} */ { detail }) =>
    detail && hasKeyboard && isPlaying() && focusBoard();
  document.addEventListener("click", onClick, { capture: true });
  if (hasKeyboard) focusBoard();
}
