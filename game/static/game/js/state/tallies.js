// Everything here is derived from the list of finished games, so histories can be merged.

import { MAX_ATTEMPTS } from "../site.js";
import { addDays } from "./dates.js";

export const FIRST_SKILL = 3;
const LOSS = MAX_ATTEMPTS + 1;

/** @param {Game} game */
export const isWon = (game) => game.colors.at(-1) === "ggggg";

/** A loss counts as seven. @param {Game} game */
export const attemptsOf = (game) => (isWon(game) ? game.guesses.length : LOSS);

/** @param {FinishedGame[]} games */
export function summarise(games) {
  const histogram = Array(LOSS).fill(0);
  let streak = 0;
  let longest = 0;
  for (const game of games) {
    histogram[attemptsOf(game) - 1] += 1;
    streak = isWon(game) ? streak + 1 : 0;
    longest = Math.max(longest, streak);
  }
  return {
    played: games.length,
    won: games.length - histogram[LOSS - 1],
    histogram,
    streak,
    longest,
  };
}

/** Consecutive days won. Today does not break the run until it is lost.
 * @param {FinishedGame[]} games @param {string} today */
export function dailyStreak(games, today) {
  const won = new Map(games.filter((g) => g.mode === "daily").map((g) => [g.id, isWon(g)]));
  let days = 0;
  for (
    let day = won.has(today) ? today : addDays(today, -1);
    won.get(day);
    day = addDays(day, -1)
  ) {
    days += 1;
  }
  return days;
}

/** Skill at first and after each game: the par of a word that this player would solve in four.
 * @param {FinishedGame[]} games */
export function skills(games) {
  const history = [FIRST_SKILL];
  games.forEach((game, index) => {
    const step = Math.max(1 / (index + 2), 0.1);
    history.push(history[index] + step * (game.rating + 4 - attemptsOf(game) - history[index]));
  });
  return history;
}
