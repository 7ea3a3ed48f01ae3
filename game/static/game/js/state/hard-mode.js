// Hard mode's rules.
import { fill, inCapitals } from "../site.js";

/** @param {string[]} letters @param {string} letter */
const count = (letters, letter) => letters.filter((other) => other === letter).length;

/** The rule that a guess breaks, or "". @param {string} guess @param {Game} game */
export function brokenRule(guess, game) {
  for (const [row, earlier] of [...game.guesses.entries()].reverse()) {
    const marks = game.colors[row];
    const moved = [...earlier].findIndex((letter, i) => marks[i] === "g" && guess[i] !== letter);
    if (moved >= 0) {
      const values = { place: moved + 1, letter: inCapitals(earlier[moved]) };
      return fill(gettext("Hard mode: letter {place} must be {letter}."), values);
    }
    const known = [...earlier].filter((_, i) => marks[i] !== "x");
    const missing = known.find((letter) => count([...guess], letter) < count(known, letter));
    if (missing) {
      const n = count(known, missing);
      const rule =
        n === 1
          ? gettext("Hard mode: the guess must contain {letter}.")
          : ngettext(
              "Hard mode: the guess must contain {letter} {n} time.",
              "Hard mode: the guess must contain {letter} {n} times.",
              n,
            );
      return fill(rule, { n, letter: inCapitals(missing) });
    }
  }
  return "";
}
