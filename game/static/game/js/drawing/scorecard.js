// A finished game's attempts against par, and its skill and luck.
import { el } from "../dom.js";
import { fill, number } from "../site.js";
import { attemptsOf, LOSS } from "../state/tallies.js";
import { figures } from "./summary.js";

/** @param {Game} game */
export const scoreOf = (game) => (attemptsOf(game) === LOSS ? "×" : `${game.guesses.length}`);

/** @param {Game} game @param {number | undefined} par a whole number, if the word has one */
export function parCard(game, par) {
  /** @type {[string, string][]} */
  const pairs = [[gettext("You"), scoreOf(game)]];
  if (par) pairs.push([gettext("Par"), `${par}`]);
  const explanation = el("small", {}, gettext("Par is our estimate of the attempts it takes."));
  const sentence = par ? againstPar(game, par) : gettext("This word has no par.");
  return el(
    "div",
    { class: "par-card" },
    figures(pairs),
    el("div", {}, el("p", { id: "par" }, sentence), explanation),
  );
}

/** @param {Game} game @param {number} par */
function againstPar(game, par) {
  const under = par - game.guesses.length;
  const values = { par, n: Math.abs(under) };
  if (attemptsOf(game) === LOSS) return fill(gettext("Par is {par}."), values);
  if (under > 0) return fill(gettext("Par is {par}. You were {n} under."), values);
  if (under < 0) return fill(gettext("Par is {par}. You were {n} over."), values);
  return fill(gettext("Par is {par}, and you matched it."), values);
}

/** @param {[number, number]} marks */
export const markMeters = ([skill, luck]) => [
  meter(pgettext("review", "Skill"), skill),
  meter(gettext("Luck"), luck),
];

/** @param {string} name @param {number} mark */
const meter = (name, mark) =>
  el("div", { "--share": mark / 99 }, el("dt", {}, name), el("dd", {}, number(mark)));
