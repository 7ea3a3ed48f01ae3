// Rows of tiles, drawn and spoken.
import { el } from "../dom.js";
import { capitalise, face } from "../site.js";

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
    ...[...face(guess)].map((c, i) =>
      el("span", { class: "tile", "data-state": STATES[marks[i]] }, c),
    ),
  );

/** @param {{guesses: string[], colors: ArrayLike<string>[]}} game */
export const smallBoard = ({ guesses, colors }) =>
  el("div", { class: "small-board" }, ...guesses.map((guess, row) => tileRow(guess, colors[row])));
