// What this tab has typed and not yet played. While a guess is being checked, letters go into the
// next row. If that guess is refused, they are dropped and it can be edited. Nothing is ever
// queued, so no guess is played that the player did not see.

import { WORD_LENGTH } from "../site.js";

let sent = "";
let row = "";

/** As the board shows them. */
export const rows = () => (sent ? [sent, row] : [row]);

/** The first row that has no colours. It is what a reload brings back. */
export const firstRow = () => sent || row;

export function start(text = "") {
  sent = "";
  row = text;
}

/** @param {string} key a letter or Backspace @param {number} room rows that have no colours */
export function type(key, room) {
  if (rows().length > room) return;
  row = key === "Backspace" ? row.slice(0, -1) : (row + key).slice(0, WORD_LENGTH);
}

/** The row becomes the guess that is being checked. */
export function send() {
  sent = row;
  row = "";
}

export function accept() {
  sent = "";
}

export function takeBack() {
  start(firstRow());
}
