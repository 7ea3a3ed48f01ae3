// How a game begins, moves on and ends. No drawing and no requests.
import { site } from "../site.js";
import { addDays, now } from "./server.js";
import { askToPersist, read, update } from "./storage.js";

const randomId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** @param {Game} game @returns {game is FinishedGame} */
export const isFinished = (game) => "answer" in game;

/** @param {Game} game */
export const isUnderWay = (game) => !isFinished(game) && game.guesses.length > 0;

/** @param {Game} game */
export const isWon = (game) => game.colors.at(-1) === "ggggg";

/** @param {{mode: Mode}} game */
export const isDated = (game) => game.mode === "daily" || game.mode === "archive";

/** @param {(game: Game) => boolean} matches @returns {OpenGame | FinishedGame | undefined} */
export const findGame = (matches) =>
  read().finished.findLast(matches) ?? read().playing.find(matches);

/**
 * The stored game with this id, or else a new one.
 * @param {Mode} mode @param {number} wordId
 * @returns {OpenGame | FinishedGame}
 */
export const gameOf = (mode, wordId, id = randomId()) =>
  findGame((game) => game.id === id) ?? {
    id,
    mode,
    wordId,
    guesses: [],
    colors: [],
    hard: false,
    typed: "",
    hint: "",
  };

/** The game as it is stored now: another tab may have moved it on. @param {Game} game */
export function latest({ id, mode, wordId }) {
  if (mode !== "challenge" || findGame((game) => game.id === id)) return gameOf(mode, wordId, id);
  // It may have become the game of a past day that had its word.
  const day = findGame((game) => game.wordId === wordId && isDated(game) && !!game.guesses.length);
  return day ?? gameOf(mode, wordId, id);
}

/** The setting decides until the first guess. @param {Game} game */
export const isHard = (game) => (game.guesses.length ? game.hard : read().prefs.hard);

/** @param {Saved} saved @param {Game} game */
const without = (saved, game) => saved.playing.filter(({ id }) => id !== game.id);

/** Stores it, as the game to come back to. Other days and challenges have their own address.
 * @param {OpenGame | FinishedGame} game @param {Saved} saved */
function put(game, saved) {
  const isToday = game.mode === "daily" && game.id === saved.today?.date;
  const goesOn = game.id === saved.current && saved.playing.some(({ id }) => id === game.id);
  if (isToday || goesOn || game.mode === "practice") {
    saved.current = game.id;
    saved.currentDay = saved.today?.date ?? null;
  }
  saved.playing = without(saved, game);
  if (!isFinished(game)) saved.playing.push(game);
}

/** @param {OpenGame | FinishedGame} game */
export const store = (game) => update((saved) => put(game, saved));

/** As `store`, and it clears away games that were only looked at. @param {OpenGame | FinishedGame} game */
export function enter(game) {
  update((saved) => {
    saved.playing = saved.playing.filter((g) => g.guesses.length || g.id === saved.current);
    put(game, saved);
  });
}

/** @param {Game} game */
export const abandon = (game) => update((saved) => (saved.playing = without(saved, game)));

/** Changes a stored game in place. @param {{id: string}} game @param {Partial<FinishedGame>} fields */
export function amend({ id }, fields) {
  update((saved) => {
    const stored = [...saved.finished, ...saved.playing].find((game) => game.id === id);
    Object.assign(stored ?? {}, fields);
  });
}

/** Whether the answer might be spelt otherwise than it is played, as with ё. @param {string} word */
export const mayBeFolded = (word) => Object.values(site.folding).some((c) => word.includes(c));

/** @param {OpenGame} game @param {string} guess @param {GuessReply} reply */
export function addGuess(game, guess, reply) {
  const guesses = [...game.guesses, guess];
  const colors = [...game.colors, reply.colors.join("")];
  const updated = { ...game, guesses, colors, hard: isHard(game) };
  if (reply.word) finish(updated, reply);
  else store({ ...updated, typed: "", hint: reply.hint ?? "" });
}

/** Won, lost or given up. @param {Game} game @param {GuessReply} reply which names the answer */
export function finish(game, reply) {
  const { id, wordId, guesses, colors, hard } = game;
  const answer = reply.word ?? "";
  update((saved) => {
    // A game that runs past midnight is still its own day's. One picked up days later is not.
    const late = game.mode === "daily" && saved.today && id < addDays(saved.today.date, -1);
    const mode = late ? "archive" : game.mode;
    const time = Math.max(Math.floor(now() / 1000), saved.finished.at(-1)?.time ?? 0);
    const rating = reply.par ?? reply.difficulty;
    const spelling = mayBeFolded(answer) ? reply.spelling : undefined;
    const ended = { id, mode, time, wordId, guesses, colors, answer, rating, hard, spelling };
    saved.finished.push(ended);
    put(ended, saved);
    saved.reveal = { ...reply, wordId };
  });
  // Now and then only, since some browsers ask the player each time.
  if (read().finished.length % 25 === 1) askToPersist();
}
