// Which game to show.

import { banner } from "../drawing/notices.js";
import { isRefusal, messageOf, request } from "../state/api.js";
import { findGame, gameOf, isFinished } from "../state/games.js";
import { read } from "../state/storage.js";
import { skills } from "../state/tallies.js";

const MOST_EXCLUDED = 500;

/** @param {Daily} today */
export const dailyGame = (today) => gameOf("daily", today.wordId, today.date);

/** The game that the address asks for, or the one that the player left, or today's.
 * @param {Daily} today */
export async function chooseGame(today) {
  const query = new URLSearchParams(location.search);
  const [date, code] = [query.get("date"), query.get("challenge")];
  try {
    if (date && date !== today.date) return await archiveGame(date);
    if (code !== null) return await challengeGame(code, today);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    const unknown = gettext(
      "That link does not lead to a word here. Have a go at today’s instead!",
    );
    banner("link", date ? `${messageOf(error)} ${gettext("Here is today’s word.")}` : unknown);
  }
  if (date || code !== null || query.has("today")) return dailyGame(today);

  // A reload keeps this tab's own game, whatever another tab has done since.
  const { current, currentDay } = read();
  const left = findGame(({ id }) => id === (history.state?.id ?? current));
  const underWay = left && !isFinished(left) && left.guesses.length > 0;
  const recent =
    left && currentDay === today.date && (isFinished(left) || left.mode === "practice");
  return underWay || recent ? left : dailyGame(today);
}

/** @param {string} date */
async function archiveGame(date) {
  const begun = findGame(({ id, guesses }) => id === date && guesses.length > 0);
  if (begun) return begun;
  const { wordId, date: id } = await request(`api/daily?date=${encodeURIComponent(date)}`);
  const game = gameOf("archive", wordId, id);
  return game.guesses.length ? game : { ...game, mode: /** @type {Mode} */ ("archive") };
}

/** @param {string} code a word's id in base 36 @param {Daily} today */
async function challengeGame(code, today) {
  const wordId = /^[0-9a-z]{1,11}$/.test(code) ? parseInt(code, 36) : 0;
  if (wordId === today.wordId) return dailyGame(today);
  const begun = findGame((game) => game.wordId === wordId);
  if (!begun) await request(`api/challenge/${wordId}`);
  return begun ?? gameOf("challenge", wordId);
}

/** The practice game that is under way, or a new one to suit the player's skill. */
export async function practiceGame() {
  const { playing, finished } = read();
  const begun = playing.find((game) => game.mode === "practice" && game.guesses.length);
  if (begun) return begun;
  const { wordId } = await request("api/play-again", {
    skillMetric: skills(finished).at(-1),
    exclude: [...finished, ...playing].slice(-MOST_EXCLUDED).map((game) => game.wordId),
  });
  return gameOf("practice", wordId);
}
