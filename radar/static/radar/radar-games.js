// How a Radar game begins and moves on. No drawing.
import { now, request } from "../game/js/state/server.js";
import { read, update } from "../game/js/state/storage.js";

const MAX_IDLE_GAMES = 4; // of each mode, beside those that are under way

/** @param {RadarGame} game */
export const isUnderWay = ({ moves, view }) => moves.length > 0 && !view.over;

/** @param {string} id */
const stored = (id) => read().radarGames.find((game) => game.id === id);

/** @param {RadarGame["mode"]} mode @param {string} id
 * @param {{boardId: string, radar: Cell[], starts: Cell[]}} board @returns {RadarGame} */
export function gameOf(mode, id, { boardId, radar, starts }) {
  const view = { cells: [], found: [], score: 0, canGuess: false, over: false, radar, starts };
  return stored(id) ?? { id, mode, boardId, moves: [], view };
}

/** The game as it is stored now: another tab may have moved it on. @param {RadarGame} game */
export const latest = (game) => gameOf(game.mode, game.id, { ...game.view, boardId: game.boardId });

/** A board is one game however often its link is opened. @param {string} boardId */
const practiceId = (boardId) => boardId.slice(0, 16);

/** @param {object} options */
export async function newPractice(options) {
  const { boardId } = await request("api/radar/practice", options);
  return linkedPractice(boardId);
}

/** A board that was finished long ago is played again from the moves in its score.
 * @param {string} boardId @returns {Promise<RadarGame>} */
export async function linkedPractice(boardId) {
  const id = practiceId(boardId);
  const moves = read().radarScores.find((score) => score.id === id)?.moves ?? [];
  const view = await request("api/radar/play", { boardId, moves });
  return stored(id) ?? { id, mode: "practice", boardId, moves, view };
}

/** Stores it as the latest game, and its score if it is over. @param {RadarGame} game */
export function store(game) {
  update((saved) => {
    const others = saved.radarGames.filter(({ id }) => id !== game.id);
    const idle = others.filter((other) => other.mode === game.mode && !isUnderWay(other));
    const stale = idle.slice(0, 1 - MAX_IDLE_GAMES);
    saved.radarGames = [...others.filter((other) => !stale.includes(other)), game];
    const { id, mode, view, moves } = game;
    if (!view.over || saved.radarScores.some((score) => score.id === id)) return;
    const time = Math.floor(now() / 1000);
    const score = { id, mode, time, score: view.score, found: view.found.length };
    saved.radarScores.push(mode === "practice" ? { ...score, moves } : score);
  });
}

/** A move that the server refuses is never stored, so it spends nothing.
 * @param {RadarGame} game @param {RadarMove} move */
export async function makeMove(game, move) {
  const moves = [...game.moves, move];
  const view = await request("api/radar/play", { boardId: game.boardId, moves });
  if (latest(game).moves.length === game.moves.length) store({ ...game, moves, view });
}

/** @param {RadarGame} game */
export const forget = (game) =>
  update((saved) => (saved.radarGames = saved.radarGames.filter(({ id }) => id !== game.id)));
