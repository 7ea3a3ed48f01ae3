// Choosing a practice game.
import { gameOf } from "./games.js";
import { request } from "./server.js";
import { read } from "./storage.js";
import { levelAfter, withoutRepeats } from "./tallies.js";

const MOST_EXCLUDED = 500;

/** The practice game that is under way, or a new one to suit the player's level. */
export async function practiceGame() {
  const { playing, finished } = read();
  const begun = playing.find((game) => game.mode === "practice" && game.guesses.length);
  if (begun) return begun;
  const { wordId } = await request("api/play-again", {
    skillMetric: levelAfter(withoutRepeats(finished)),
    exclude: [...finished, ...playing].slice(-MOST_EXCLUDED).map((game) => game.wordId),
  });
  return gameOf("practice", wordId);
}
