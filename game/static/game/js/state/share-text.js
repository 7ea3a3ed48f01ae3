// What is shared of a game: never a letter of it.

import { linkTo, MAX_ATTEMPTS } from "../site.js";
import { fill, modeName } from "../text.js";
import { puzzleNumber } from "./dates.js";
import { isDated } from "./games.js";
import { read } from "./storage.js";
import { isWon } from "./tallies.js";

/** @param {Game} game */
const challengeLink = (game) => linkTo(`?challenge=${game.wordId.toString(36)}`);

/** @param {Game} game */
export const challengeText = (game) =>
  `${gettext("Can you guess my word?")}\n${challengeLink(game)}`;

/** @param {Game} game @param {boolean} inWords */
export function resultText(game, inWords) {
  const name = isDated(game)
    ? fill(gettext("#{n}"), { n: puzzleNumber(game.id) })
    : `(${modeName(game.mode)})`;
  const score = `${isWon(game) ? game.guesses.length : "X"}/${MAX_ATTEMPTS}${game.hard ? "*" : ""}`;
  const dated = linkTo(game.id === read().today?.date ? "" : `?date=${game.id}`);
  const rows = game.colors.map(inWords ? spelled : emoji);
  return [
    `Fivefold ${name} ${score}`,
    "",
    ...rows,
    "",
    isDated(game) ? dated : challengeLink(game),
  ].join("\n");
}

/** @param {string} marks */
function emoji(marks) {
  const squares = read().prefs.colorBlind ? ["🟦", "🟧", "⬜"] : ["🟩", "🟨", "⬜"];
  return [...marks].map((mark) => squares["gyx".indexOf(mark)]).join("");
}

/** @param {string} marks @param {number} row */
function spelled(marks, row) {
  const [correct, present] = [..."gy"].map((mark) => marks.split(mark).length - 1);
  return fill(gettext("Row {n}: {correct} correct, {present} elsewhere."), {
    n: row + 1,
    correct,
    present,
  });
}
