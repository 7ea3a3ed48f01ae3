// Which game to show.

import { banner } from "../dom.js";
import { amend, findGame, gameOf, isFinished, isUnderWay } from "../state/games.js";
import { ApiError, isRefusal, messageOf, request } from "../state/server.js";
import { read } from "../state/storage.js";
import { lazyImport } from "./frame.js";

const practice = lazyImport(() => import("../state/practice.js"));

export const practiceGame = async () => (await practice()).practiceGame();

/** @param {Daily} today */
export const dailyGame = (today) => gameOf("daily", today.wordId, today.date);

/** @param {string} code a word's id in base 36 */
const wordIdOf = (code) => (/^[0-9a-z]{1,11}$/.test(code) ? parseInt(code, 36) : 0);

/** The stored game to show: a begun one that the address asks for, or the one last shown.
 * @param {URLSearchParams} query @param {Daily | null} today */
export function savedGame(query, today) {
  /** @param {(game: Game) => boolean} matches */
  const begun = (matches) => findGame((game) => game.guesses.length > 0 && matches(game));
  const [date, code] = [query.get("date"), query.get("challenge")];
  const linked = begun(({ id }) => id === query.get("game"));
  if (linked) return linked;
  if (date) return begun(({ id }) => id === date);
  if (code !== null && wordIdOf(code) !== today?.wordId)
    return begun(({ wordId }) => wordId === wordIdOf(code));
  if (query.has("practice")) return begun((game) => game.mode === "practice" && !isFinished(game));

  // A reload keeps this tab's own game, whatever another tab has done since.
  const { current, currentDay } = read();
  const lastShown = findGame(({ id }) => id === (history.state?.id ?? current));
  const isRecent =
    lastShown &&
    today &&
    currentDay === today.date &&
    (isFinished(lastShown) || lastShown.mode === "practice");
  const wantsToday = code !== null || query.has("today");
  if (lastShown && !wantsToday && (isUnderWay(lastShown) || isRecent)) return lastShown;
  return begun(({ id }) => id === today?.date);
}

/** @param {URLSearchParams} query @param {Daily} today */
export async function chooseGame(query, today) {
  const saved = savedGame(query, today);
  if (saved) return saved;
  if (query.has("practice")) return practiceGame();
  const [date, code] = [query.get("date"), query.get("challenge")];
  try {
    if (date && date !== today.date) return await archiveGame(date);
    if (code !== null && wordIdOf(code) !== today.wordId) return await challengeGame(code);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    const isExplained = date && error instanceof ApiError && error.status === 404;
    banner(
      "link",
      isExplained
        ? `${messageOf(error)} ${gettext("Here is today’s word.")}`
        : gettext("That link does not lead to a word here. Have a go at today’s instead!"),
    );
  }
  return dailyGame(today);
}

/** @param {string} date */
async function archiveGame(date) {
  const { wordId, date: id } = await request(`api/daily?date=${encodeURIComponent(date)}`);
  const mode = /** @type {Mode} */ ("archive");
  // A friend's challenge turns out to have been this day's word.
  const same = findGame((game) => game.mode === "challenge" && game.wordId === wordId);
  if (same?.guesses.length) amend(same, { id, mode });
  const game = gameOf(mode, wordId, id);
  return game.guesses.length ? game : { ...game, mode };
}

/** Named by its word, so that it is one game in every tab and on every device.
 * @param {string} code */
async function challengeGame(code) {
  const wordId = wordIdOf(code);
  await request(`api/challenge/${wordId}`);
  return gameOf("challenge", wordId, `challenge-${wordId.toString(36)}`);
}
