// Everything here is derived from the list of finished games, so histories can be merged.

import { MAX_ATTEMPTS } from "../site.js";
import { isWon } from "./games.js";
import { addDays } from "./server.js";

const FIRST_LEVEL = 3;
export const LOSS = MAX_ATTEMPTS + 1;
const TREND = { fewest: 10, most: 50, least: 0.2 }; // games on each side, and guesses

/** A loss counts as seven. @param {Game} game */
export const attemptsOf = (game) => (isWon(game) ? game.guesses.length : LOSS);

/** A challenge counts once, also if another device played it again or met it in the archive.
 * @param {FinishedGame[]} games oldest first */
export function withoutRepeats(games) {
  const [seen, challenged] = [new Set(), new Set()];
  return games.filter(({ mode, wordId }) => {
    const isRepeat =
      mode === "challenge" ? seen.has(wordId) : mode === "archive" && challenged.has(wordId);
    seen.add(wordId);
    if (mode === "challenge") challenged.add(wordId);
    return !isRepeat;
  });
}

/** @param {FinishedGame[]} games @param {Earlier | null} earlier */
export function summarise(games, earlier) {
  const histogram = [...(earlier?.histogram ?? Array(LOSS).fill(0))];
  let streak = earlier?.streak ?? 0;
  let longest = earlier?.longest ?? 0;
  for (const game of games) {
    histogram[attemptsOf(game) - 1] += 1;
    streak = isWon(game) ? streak + 1 : 0;
    longest = Math.max(longest, streak);
  }
  const played = sum(histogram);
  return {
    played,
    won: played - histogram[LOSS - 1],
    meanAttempts: sum(histogram.map((count, index) => count * (index + 1))) / played,
    histogram,
    streak,
    longest,
  };
}

/** Runs of consecutive days won. Today does not break the current one until it is lost.
 * @param {Map<string, boolean>} won by date @param {string} [today]
 * @param {number} [carried] a run that ended just before the first of these days */
export function runsOfDays(won, today, carried = 0) {
  const days = [...won.keys()].sort();
  const first = days[0] ?? today;
  /** @type {Map<string, number>} */
  const runs = new Map(first ? [[addDays(first, -1), carried]] : []);
  for (const day of days) runs.set(day, won.get(day) ? (runs.get(addDays(day, -1)) ?? 0) + 1 : 0);
  const current = today ? (runs.get(today) ?? runs.get(addDays(today, -1)) ?? 0) : 0;
  return { current, longest: Math.max(0, ...runs.values()) };
}

/** @param {FinishedGame[]} games @param {Earlier | null} earlier @param {string} [today] */
export function dailyStreak(games, earlier, today) {
  const won = new Map(games.filter((g) => g.mode === "daily").map((g) => [g.id, isWon(g)]));
  const { current, longest } = runsOfDays(won, today, earlier?.streak);
  return { current, longest: Math.max(longest, earlier?.longest ?? 0) };
}

/** The par of a word that this player would solve in four. @param {FinishedGame[]} games */
export const levelAfter = (games) =>
  games.reduce((level, game, index) => {
    const step = Math.max(1 / (index + 2), 0.1);
    return level + step * (game.rating + 4 - attemptsOf(game) - level);
  }, FIRST_LEVEL);

/** @param {number[]} values */
export const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @param {number[]} values */
export const mean = (values) => sum(values) / values.length;

/**
 * The last `n` games against the `n` before, in guesses over par. The change is 0 unless it is too
 * large for luck: twice its standard error.
 * @param {FinishedGame[]} games
 */
export function trendOf(games) {
  const n = Math.min(Math.floor(games.length / 2), TREND.most);
  if (n < TREND.fewest) return null;
  const overPar = games.slice(-2 * n).map((game) => attemptsOf(game) - game.rating);
  const halves = [overPar.slice(0, n), overPar.slice(n)];
  const variances = halves.map((half) => mean(half.map((value) => (value - mean(half)) ** 2)));
  const error = Math.sqrt((variances[0] + variances[1]) / (n - 1));
  const change = mean(halves[1]) - mean(halves[0]);
  return { n, change: Math.abs(change) >= Math.max(2 * error, TREND.least) ? change : 0 };
}
