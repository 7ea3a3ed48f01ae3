/**
 * One history from two. Of two finished games with one id, the earlier stands; of two open
 * ones, the further along. A review on either side counts. Preferences are ours.
 * @param {Saved} ours
 * @param {Saved} theirs
 * @returns {Saved}
 */
export function merge(ours, theirs) {
  const both = [...ours.finished, ...theirs.finished];
  const nameOf = (/** @type {Game} */ game) => `${game.id} ${game.guesses}`;
  const marks = new Map(
    both.filter((game) => game.marks).map((game) => [nameOf(game), game.marks]),
  );
  const finished = unique(both, (game) => game.time).map((game) => ({
    ...game,
    marks: game.marks ?? marks.get(nameOf(game)),
  }));
  const done = new Set(finished.map((game) => game.id));
  const playing = unique([...ours.playing, ...theirs.playing], (game) => -game.guesses.length);
  const boards = [...theirs.radarGames, ...ours.radarGames];
  const kept = unique([...boards].reverse(), (game) =>
    game.view.over ? -Infinity : -game.moves.length,
  );
  return {
    ...ours,
    rulesSeen: ours.rulesSeen || theirs.rulesSeen,
    radarRulesSeen: ours.radarRulesSeen || theirs.radarRulesSeen,
    finished,
    playing: playing.filter((game) => !done.has(game.id)),
    radarGames: boards.filter((game) => kept.includes(game)),
    radarScores: unique([...ours.radarScores, ...theirs.radarScores], (score) => score.time),
  };
}

/**
 * The items in order, and of those with one id only the first.
 * @template {{id: string}} T
 * @param {T[]} items
 * @param {(item: T) => number} order
 */
function unique(items, order) {
  const seen = new Set();
  return [...items]
    .sort((a, b) => order(a) - order(b))
    .filter(({ id }) => !seen.has(id) && seen.add(id));
}
