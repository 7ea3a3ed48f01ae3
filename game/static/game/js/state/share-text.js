// What is shared of a game: never a letter of it.

import {
  fill,
  isolateDirection,
  linkTo,
  MAX_ATTEMPTS,
  modeName,
  puzzleNumber,
  site,
} from "../site.js";
import { isDated, isWon } from "./games.js";
import { read } from "./storage.js";

/** @param {Game} game */
const challengeLink = (game) => linkTo(`?challenge=${game.wordId.toString(36)}`);

/** It leads to this puzzle, whatever else is under way. @param {Game} game */
export const linkOf = (game) => (isDated(game) ? linkTo(`?date=${game.id}`) : challengeLink(game));

/** @param {Game} game */
export const challengeText = (game) =>
  `${gettext("Can you guess my word?")}\n${challengeLink(game)}`;

/** @param {Game} game @param {{par?: number, skill?: number}} marks those to include */
export function resultText(game, { par, skill }) {
  const name = isDated(game)
    ? fill(gettext("#{n}"), { n: puzzleNumber(game.id) })
    : `(${modeName(game.mode)})`;
  const score = `${isWon(game) ? game.guesses.length : "X"}/${MAX_ATTEMPTS}${game.hard ? "*" : ""}`;
  const rows = game.colors.map(read().prefs.inWords ? inWords : emoji);
  const marks = [
    par ? fill(gettext("Par {n}"), { n: par }) : "",
    skill === undefined ? "" : fill(gettext("Skill {n}"), { n: skill }),
  ];
  const heading = [
    `${isolateDirection(site.name)} ${name} ${score}`,
    marks.filter(Boolean).join(" · "),
  ];
  return [...heading.filter(Boolean), "", ...rows, "", linkOf(game)].join("\n");
}

/** @param {string} marks */
function emoji(marks) {
  const absent = document.documentElement.dataset.theme === "dark" ? "⬛" : "⬜";
  const squares = read().prefs.colorBlind ? ["🟦", "🟧", absent] : ["🟩", "🟨", absent];
  const row = [...marks].map((mark) => squares["gyx".indexOf(mark)]).join("");
  return site.rightToLeft ? `\u200f${row}\u200f` : row; // squares have no direction of their own
}

/** @param {string} marks @param {number} row */
function inWords(marks, row) {
  const [correct, present] = [..."gy"].map((mark) => marks.split(mark).length - 1);
  return fill(gettext("Row {n}: {correct} correct, {present} elsewhere."), {
    n: row + 1,
    correct,
    present,
  });
}
