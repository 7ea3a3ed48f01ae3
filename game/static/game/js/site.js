// This bank's facts, and how its letters, numbers and games are written.

/** @type {Site} */
export const site = JSON.parse(document.getElementById("site")?.textContent ?? "");

export const WORD_LENGTH = 5;
export const MAX_ATTEMPTS = 6;

const PLACES = [
  "Q W E R T Y U I O P BracketLeft BracketRight Backquote Backslash",
  "A S D F G H J K L Semicolon Quote",
  "Z X C V B N M Comma Period Slash",
].map((row) => row.split(" "));
const alphabet = [...site.keyboard.join("")];
const bankScript = site.layout && new RegExp(`\\p{Script=${site.layout.script}}`, "u");
/** Whether the last letter typed was in another script. Until then, Latin is assumed. */
let isOtherScript = !!bankScript && !bankScript.test("a");

/** The same steps as the server's normaliser. @param {string} text */
export function normalise(text) {
  const composed = text.trim().normalize("NFC").replaceAll("İ", "i");
  const small = (alphabet.includes("ı") ? composed.replaceAll("I", "ı") : composed).toLowerCase();
  return [...small].map((c) => site.folding[c] ?? c).join("");
}

/** @param {string} text */
export const isInAlphabet = (text) => [...text].every((c) => alphabet.includes(c));

/** A whole word ends in its last letter's final form. @param {string} text */
export const withFinalForm = (text) =>
  text.length === WORD_LENGTH ? text.replace(/.$/, (c) => site.finals[c] ?? c) : text;

/** @param {string} text */
export const capitalise = (text) =>
  [...withFinalForm(text)].map((c) => site.capitals[c] ?? c.toUpperCase()).join("");

/** Text for a tile or key. CSS capitalises it, unless the bank has special capitals. @param {string} text */
export const tileText = (text) =>
  Object.keys(site.capitals).length ? capitalise(text) : withFinalForm(text);

/** Text that keeps its own direction inside a sentence. @param {string} text */
export const isolateDirection = (text) => (site.rightToLeft ? `\u2068${text}\u2069` : text);

/** A word or a letter in a sentence. @param {string} text */
export const inCapitals = (text) => isolateDirection(capitalise(text));

/** The letter at a key's place in this language's layout, if the keyboard has another script.
 * @param {KeyboardEvent} event */
export function letterByPlace({ key, code, altKey, ctrlKey, metaKey }) {
  if (!site.layout || !bankScript || altKey || ctrlKey || metaKey) return;
  if (/^[\p{Ll}\p{Lu}\p{Lo}]$/u.test(key)) isOtherScript = !bankScript.test(key);
  // Another script has letters where a Latin layout has punctuation, such as Б on the comma.
  else if (/^[!-~]$/.test(key) && !bankScript.test("a")) isOtherScript = true;
  const place = code.replace("Key", "");
  const row = PLACES.findIndex((places) => places.includes(place));
  const letter = normalise(site.layout.rows[row]?.[PLACES[row].indexOf(place)] ?? "");
  return isOtherScript && letter ? letter : undefined;
}

/** The letters of typed text. A ligature that is no letter here, as Arabic's ﻻ, gives its parts.
 * @param {string} text */
export const lettersOf = (text) =>
  (normalise(text).match(/\p{L}/gu) ?? []).flatMap((letter) => {
    const parts = [...normalise(letter.normalize("NFKC"))];
    return parts.length > 1 && !isInAlphabet(letter) ? parts : [letter];
  });

/** @param {string} path */
export const linkTo = (path) => location.origin + site.root + path;

/**
 * @param {string} sentence with {names} in it
 * @param {Record<string, string | number>} values
 */
export const fill = (sentence, values) =>
  sentence.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/** @param {number} value */
export const number = (value, decimals = 0) =>
  value.toLocaleString(site.interface, {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });

/**
 * @param {string} date such as "2026-01-31", which no time zone may shift
 * @param {Intl.DateTimeFormatOptions} options
 */
export const dateText = (date, options = { day: "numeric", month: "long" }) =>
  new Date(date).toLocaleDateString(site.interface, { ...options, timeZone: "UTC" });

/** @param {number} seconds since 1970 */
export const timeText = (seconds) =>
  new Date(seconds * 1000).toLocaleDateString(site.interface, { dateStyle: "medium" });

/** @param {string} date */
export const puzzleNumber = (date) => (Date.parse(date) - Date.parse(site.firstDay)) / 86_400_000;

/** @param {Mode} mode */
export const modeName = (mode) =>
  ({
    daily: gettext("Daily"),
    archive: gettext("Archive"),
    practice: gettext("Practice"),
    challenge: gettext("Challenge"),
  })[mode];

/** @param {{id: string, mode: Mode}} game */
export const gameName = ({ id, mode }) =>
  mode === "daily" || mode === "archive"
    ? `${fill(gettext("#{n}"), { n: puzzleNumber(id) })} · ${dateText(id)}`
    : modeName(mode);

/** @param {Game} game @param {boolean} isHard */
export const captionOf = (game, isHard) =>
  isHard ? `${gameName(game)} · ${gettext("hard")}` : gameName(game);
