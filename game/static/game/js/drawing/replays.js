// The player's board beside the solvers' boards.
import { el } from "../dom.js";
import { fill, number, site } from "../site.js";
import { smallBoard } from "./board.js";
import { scoreOf } from "./scorecard.js";

const BEST_PLAY = "optimal";

/** @param {Game} game @param {Reveal} reveal */
export function replays(game, { replays, difficulty }) {
  const best = replays.filter(({ solver }) => solver === BEST_PLAY);
  const others = replays.filter(({ solver }) => solver !== BEST_PLAY);
  const explanation = gettext(
    "Four programs play every word, each by a simple rule. The word’s difficulty is their mean attempts, with a failure as ten.",
  );
  return [
    el(
      "div",
      { id: "boards" },
      captioned(gettext("You"), scoreOf(game), game),
      ...best.map(({ rows }) => replay(gettext("Best play"), rows)),
    ),
    el("p", { class: "quiet" }, explanation),
    el("p", { id: "rating" }, fill(gettext("Difficulty: {n}."), { n: number(difficulty, 2) })),
    el(
      "div",
      { id: "replays" },
      ...others.map(({ solver, rows }) => replay(site.solvers[solver] ?? solver, rows)),
    ),
  ];
}

/** @param {string} name @param {Reveal["replays"][0]["rows"]} rows */
const replay = (name, rows) =>
  captioned(name, `${rows.length}`, {
    guesses: rows.map((row) => row.spelling ?? row.guess),
    colors: rows.map((row) => row.colors),
  });

/** @param {string} name @param {string} score @param {Parameters<typeof smallBoard>[0]} game */
const captioned = (name, score, game) =>
  el("figure", {}, el("figcaption", {}, `${name}: `, el("b", {}, score)), smallBoard(game));
