// Rows of tiles, drawn and spoken: the board that is played on, and small ones.

import { el, range, write } from "../dom.js";
import { capitalise, fill, MAX_ATTEMPTS, tileText, WORD_LENGTH } from "../site.js";

/** @type {Record<string, string>} */
export const STATES = { g: "correct", y: "present", x: "absent" };

/** @param {string} letter @param {string} mark */
export function spokenLetter(letter, mark) {
  /** @type {Record<string, string>} */
  const names = { g: gettext("correct"), y: gettext("elsewhere"), x: gettext("absent") };
  return `${capitalise(letter)} ${names[mark]}`;
}

/** @param {string} guess @param {ArrayLike<string>} marks */
export const spokenRow = (guess, marks) =>
  [...guess].map((letter, i) => spokenLetter(letter, marks[i])).join(", ");

/** @param {string} guess @param {ArrayLike<string>} marks */
export const tileRow = (guess, marks) =>
  el(
    "div",
    {
      class: "row",
      role: "img",
      translate: "no",
      "aria-label": `${guess}: ${spokenRow(guess, marks)}`,
    },
    ...[...tileText(guess)].map((c, i) =>
      el("span", { class: "tile", "data-state": STATES[marks[i]] }, c),
    ),
  );

/** @param {{guesses: string[], colors: ArrayLike<string>[]}} game */
export const smallBoard = ({ guesses, colors }) =>
  el("div", { class: "small-board" }, ...guesses.map((guess, row) => tileRow(guess, colors[row])));

const rows = range(MAX_ATTEMPTS).map(() => {
  const tiles = range(WORD_LENGTH).map((i) =>
    el("div", { class: "tile", "data-tile": "", "--place": i }),
  );
  return { tiles, node: el("div", { class: "row", role: "img" }, ...tiles) };
});

/** The page appends these to its board. */
export const boardRows = rows.map((row) => row.node);

/** @param {string[]} guesses @param {string[]} colors @param {string[]} typed its rows */
export function drawBoard(guesses, colors, typed) {
  rows.forEach(({ tiles, node }, row) => {
    const word = guesses[row] ?? typed[row - guesses.length] ?? "";
    tiles.forEach((tile, i) => {
      write(tile, tileText(word)[i] ?? "");
      tile.dataset.state = STATES[colors[row]?.[i]] ?? (word[i] ? "typed" : "empty");
    });
    const letters = colors[row] ? spokenRow(word, colors[row]) : [...capitalise(word)].join(" ");
    const label = fill(gettext("Row {n}: {letters}"), {
      n: row + 1,
      letters: letters || gettext("empty"),
    });
    node.setAttribute("aria-label", label);
  });
}

/** Ends when the motion does: at once, if the player wants none.
 * @param {number} row @param {"flip" | "shake" | "cheer"} motion */
export async function animate(row, motion) {
  const { node } = rows[row];
  node.classList.add(motion);
  await Promise.allSettled(node.getAnimations({ subtree: true }).map(({ finished }) => finished));
  node.classList.remove(motion);
}
