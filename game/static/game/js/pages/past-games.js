// The lists of games in the statistics dialog.

import { openReview } from "../../../solver/review.js";
import { el, verbatim } from "../dom.js";
import { smallBoard } from "../drawing/board.js";
import { gameName, inCapitals, linkTo, MAX_ATTEMPTS, modeName, timeText } from "../site.js";
import { amend, isDated, isWon, mayBeFolded } from "../state/games.js";
import { revealOf } from "../state/server.js";
import { linkOf } from "../state/share-text.js";

const PAGE = 20;

/** @param {Game} game */
const fullName = (game) => (isDated(game) ? `${modeName(game.mode)} ` : "") + gameName(game);

/** An undated game's link has its id, since two can share a word. @param {OpenGame} game */
function addressOf(game) {
  if (isDated(game)) return linkOf(game);
  return `${game.mode === "challenge" ? `${linkOf(game)}&` : linkTo("?")}game=${game.id}`;
}

/** @param {OpenGame} game */
export const openGame = (game) =>
  el(
    "a",
    { class: "open-game", href: addressOf(game) },
    `${fullName(game)} · `,
    verbatim(game.guesses.map(inCapitals).join(", ")),
  );

/** Adds a page of the games before `end`, newest first.
 * @param {HTMLElement} list @param {FinishedGame[]} games @param {number} end */
export function listGames(list, games, end) {
  const start = Math.max(end - PAGE, 0);
  const page = games.slice(start, end).reverse().map(pastGame);
  list.append(...page);
  if (start) {
    const more = el("button", { class: "link" }, gettext("Show earlier games"));
    more.addEventListener("click", () => {
      more.remove();
      listGames(list, games, start)[0].querySelector("summary")?.focus();
    });
    list.append(more);
  }
  return page;
}

/** @param {FinishedGame} game */
function pastGame(game) {
  const review = el("button", { class: "button" }, gettext("Review"));
  review.addEventListener("click", () => openReview(game));
  const word = el("b", { translate: "no" }, inCapitals(game.spelling ?? game.answer));
  if (!game.spelling && mayBeFolded(game.answer)) respell(game, word).catch(() => {});
  return el(
    "details",
    { class: "past-game" },
    el(
      "summary",
      {},
      el("span", {}, `${isWon(game) ? game.guesses.length : "×"}/${MAX_ATTEMPTS}`),
      word,
      " ",
      el("small", {}, fullName(game) + (isDated(game) ? "" : ` · ${timeText(game.time)}`)),
    ),
    el("div", {}, smallBoard(game), review),
  );
}

/** A stored game may lack its spelling. @param {FinishedGame} game @param {HTMLElement} word */
async function respell(game, word) {
  const { spelling } = await revealOf(game);
  word.textContent = inCapitals(spelling);
  amend(game, { spelling });
}
