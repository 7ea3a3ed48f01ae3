import { byId, el, range } from "../dom.js";
import { capitalise, face, MAX_ATTEMPTS, WORD_LENGTH } from "../site.js";
import { fill } from "../text.js";
import { STATES, spokenRow } from "./tiles.js";

const rows = range(MAX_ATTEMPTS).map(() => {
  const tiles = range(WORD_LENGTH).map((i) =>
    el("div", { class: "tile", "data-tile": "", "--place": i }),
  );
  return { tiles, node: el("div", { class: "row", role: "img" }, ...tiles) };
});
byId("board").append(...rows.map((row) => row.node));

/** @param {string[]} guesses @param {string[]} colors @param {string[]} typed its rows */
export function drawBoard(guesses, colors, typed) {
  rows.forEach(({ tiles, node }, row) => {
    const word = guesses[row] ?? typed[row - guesses.length] ?? "";
    tiles.forEach((tile, i) => {
      tile.textContent = face(word)[i] ?? "";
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
