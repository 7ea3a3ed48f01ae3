import { byId } from "./dom.js";

/** @type {Site} */
export const site = JSON.parse(byId("site").textContent ?? "");

export const WORD_LENGTH = 5;
export const MAX_ATTEMPTS = 6;

/** The same steps as the server's normaliser. @param {string} text */
export const normalise = (text) =>
  [...text.trim().normalize("NFC").toLowerCase()].map((c) => site.folding[c] ?? c).join("");

/** @param {string} text */
export const isInAlphabet = (text) => [...text].every((c) => site.keyboard.join("").includes(c));

/** @param {string} path */
export const linkTo = (path) => location.origin + site.root + path;
