import { byId } from "./dom.js";

/** @type {Site} */
export const site = JSON.parse(byId("site").textContent ?? "");

export const WORD_LENGTH = 5;
export const MAX_ATTEMPTS = 6;

const PLACES = [
  "Q W E R T Y U I O P BracketLeft BracketRight Backquote",
  "A S D F G H J K L Semicolon Quote",
  "Z X C V B N M Comma Period",
].map((row) => row.split(" "));
/** The accents that the usual dead keys give, plain and with Shift. @type {Record<string, string>} */
const ACCENTS = {
  Quote: "\u0301\u0308",
  Equal: "\u0301\u030c",
  Backquote: "\u0300\u0303",
  BracketLeft: "\u0302\u0308",
  Digit6: "\u0302\u0302",
  KeyE: "\u0301",
  KeyI: "\u0302",
  KeyN: "\u0303",
  KeyU: "\u0308",
};
const alphabet = [...site.keyboard.join("")];
/** Of the dead key that was just pressed; empty if that one is unknown. @type {string | undefined} */
let accent;

/** The same steps as the server's normaliser. @param {string} text */
export function normalise(text) {
  const composed = text.trim().normalize("NFC").replaceAll("İ", "i");
  const small = (alphabet.includes("ı") ? composed.replaceAll("I", "ı") : composed).toLowerCase();
  return [...small].map((c) => site.folding[c] ?? c).join("");
}

/** @param {string} text */
export const isInAlphabet = (text) => [...text].every((c) => alphabet.includes(c));

/** A whole word ends in its last letter's final form. @param {string} text */
export const written = (text) =>
  text.length === WORD_LENGTH ? text.replace(/.$/, (c) => site.finals[c] ?? c) : text;

/** @param {string} text */
export const capitalise = (text) =>
  [...written(text)].map((c) => site.capitals[c] ?? c.toUpperCase()).join("");

/** For a tile or a key, whose style capitalises it wherever that is right. @param {string} text */
export const face = (text) =>
  Object.keys(site.capitals).length ? capitalise(text) : written(text);

/** Text that keeps its own direction inside a sentence. @param {string} text */
export const apart = (text) => (site.rightToLeft ? `\u2068${text}\u2069` : text);

/** A word or a letter in a sentence. @param {string} text */
export const inCapitals = (text) => apart(capitalise(text));

/** The letter that a physical key stands for, unless it is part of a shortcut.
 * @param {KeyboardEvent} event */
export function letterOf({ key, code, altKey, ctrlKey, metaKey, shiftKey }) {
  const isLatin = /^\p{Script=Latin}$/u.test(key);
  const isOption = altKey && (key === "Dead" || (isLatin && !/[a-z]/i.test(key))); // or AltGr
  if (metaKey || ((altKey || ctrlKey) && !isOption) || /^(Shift|Alt|CapsLock)/.test(key)) return;
  const [letter, pending] = [normalise(key), accent];
  accent = key === "Dead" ? (ACCENTS[code]?.[+shiftKey] ?? "") : undefined;
  if (letter.length === 1 && pending !== undefined) {
    // Outside a text box, some systems leave the accent for us to add.
    const forms = alphabet.filter((c) => c !== letter && c.normalize("NFD")[0] === letter);
    if (forms.length) return forms.find((c) => c.normalize("NFD")[1] === pending) ?? forms[0];
  }
  if (letter.length === 1 && isInAlphabet(letter)) return letter;

  // With another layout on, the place decides. But Latin ones move their letters about.
  const place = code.replace("Key", "");
  const row = PLACES.findIndex((places) => places.includes(place));
  const placed = normalise(site.layout[row]?.[PLACES[row].indexOf(place)] ?? "");
  const isUnsure = /[a-z]/.test(placed) && (isLatin || !/^\p{L}$/u.test(key));
  if (!placed || !isInAlphabet(placed) || isUnsure || isOption) return;
  accent = undefined;
  return placed;
}

/** @param {string} path */
export const linkTo = (path) => location.origin + site.root + path;
