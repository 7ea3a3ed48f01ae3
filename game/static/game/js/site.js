import { byId } from "./dom.js";

/** @type {Site} */
export const site = JSON.parse(byId("site").textContent ?? "");

export const WORD_LENGTH = 5;
export const MAX_ATTEMPTS = 6;

const PLACES = [
  "Q W E R T Y U I O P BracketLeft BracketRight",
  "A S D F G H J K L Semicolon Quote",
  "Z X C V B N M Comma Period",
].map((row) => row.split(" "));

/** The same steps as the server's normaliser. @param {string} text */
export const normalise = (text) =>
  [...text.trim().normalize("NFC").toLowerCase()].map((c) => site.folding[c] ?? c).join("");

/** @param {string} text */
export const isInAlphabet = (text) => [...text].every((c) => site.keyboard.join("").includes(c));

/** The letter that a physical key stands for. With another layout on, its place decides.
 * @param {KeyboardEvent} event */
export function letterOf({ key, code }) {
  const letter = normalise(key);
  if (letter.length === 1 && isInAlphabet(letter)) return letter;
  // Latin layouts move their punctuation about, and for a Latin alphabet it is just punctuation.
  if (isInAlphabet("q") && !/^\p{L}$/u.test(letter)) return undefined;
  if (code === "Backquote") return site.folding.ё;
  const place = code.replace("Key", "");
  const row = PLACES.findIndex((places) => places.includes(place));
  return row < 0 ? undefined : site.keyboard[row][PLACES[row].indexOf(place)];
}

/** @param {string} path */
export const linkTo = (path) => location.origin + site.root + path;
