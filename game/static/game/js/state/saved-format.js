// One word bank's stored JSON, and how two histories merge. docs/architecture.md describes it.

const VERSION = 1;

/** @typedef {(value: any) => boolean} Check */
/** @type {(pattern: RegExp) => Check} */
const matching = (pattern) => (v) => typeof v === "string" && pattern.test(v);
/** @type {(check: Check) => Check} */
const listOf = (check) => (v) => Array.isArray(v) && v.every(check);
/** @type {(check: Check) => Check} */
const maybe = (check) => (v) => v === null || v === undefined || check(v);
/** @type {(fields: Record<string, Check>) => Check} */
const shape = (fields) => (v) => !!v && Object.entries(fields).every(([k, is]) => is(v[k]));
/** @type {Check} */
const flag = (v) => typeof v === "boolean";
/** @type {Check} */
const date = (v) => matching(/^\d{4}-\d\d-\d\d$/)(v) && !Number.isNaN(Date.parse(v));
/** @type {Check} */
const time = (v) => Number.isInteger(v) && v >= 0 && v < 1e11;
/** @type {Check} */
const place = (v) => Number.isInteger(v) && v >= 0 && v < 12;
/** @type {Check} */
const cell = (v) => listOf(place)(v) && v.length === 2;
/** @type {Check} */
const hasValidId = ({ id, mode }) =>
  mode === "daily" || mode === "archive"
    ? date(id)
    : (mode === "practice" || mode === "challenge") && matching(/^[\w-]{1,40}$/)(id);

const text = matching(/^/);
const word = matching(/^\p{L}{5}$/u);
const words = matching(/^(\p{L}{5}){1,6}$/u);
const marks = matching(/^[gyx]+$/);
const whole = Number.isSafeInteger;
/** @type {Check} */
const count = (v) => whole(v) && v >= 0;
/** @type {Check} */
const move = (v) => cell(v?.reveal) || text(v?.guess) || v?.giveUp === true;
const real = Number.isFinite;
const cells = listOf(cell);
/** @type {Check} */
const skillAndLuck = (v) => listOf((n) => whole(n) && n >= 0 && n < 100)(v) && v.length === 2;

/** @type {Record<string, Check>} */
const VALUES = {
  rulesSeen: flag,
  radarRulesSeen: flag,
  prefs: shape({
    theme: matching(/^(system|light|dark)$/),
    colorBlind: flag,
    hints: flag,
    hard: flag,
  }),
  today: maybe(shape({ wordId: whole, date, nextAt: text })),
  earlier: maybe(
    shape({
      histogram: (v) => listOf(count)(v) && v.length === 7,
      streak: count,
      longest: count,
      time: whole,
    }),
  ),
  current: maybe(text),
  currentDay: maybe(date),
  reveal: maybe(
    shape({
      wordId: whole,
      spelling: text,
      hint: text,
      entry: maybe(text),
      note: maybe(text),
      difficulty: real,
      par: maybe(real),
      replays: listOf(
        shape({ solver: text, rows: listOf(shape({ guess: word, colors: listOf(marks) })) }),
      ),
    }),
  ),
};

const isOpenGame = shape({
  wordId: whole,
  guesses: listOf(word),
  colors: listOf(matching(/^[gyx]{5}$/)),
  hard: flag,
  typed: matching(/^\p{L}{0,5}$/u),
  hint: text,
});
const isRadarGame = shape({
  boardId: text,
  moves: listOf(move),
  view: shape({
    cells: listOf(shape({ row: place, column: place, letter: maybe(text) })),
    found: listOf(shape({ word: text, base: whole, bonus: whole, cells })),
    layout: maybe(listOf(shape({ word: text, cells }))),
    score: whole,
    canGuess: flag,
    over: flag,
    radar: cells,
    starts: cells,
  }),
});

/** @type {Record<string, Check>} */
const ITEMS = {
  playing: (v) =>
    isOpenGame(v) && hasValidId(v) && v.guesses.length === v.colors.length && v.colors.length < 6,
  finished: (v) =>
    Array.isArray(v) &&
    hasValidId({ id: v[0], mode: v[1] }) &&
    time(v[2]) &&
    whole(v[3]) &&
    words(v[4]) &&
    marks(v[5]) &&
    v[4].length === v[5].length &&
    word(v[6]) &&
    real(v[7]) &&
    (v[8] === 0 || v[8] === 1) &&
    maybe(text)(v[9]) &&
    maybe(skillAndLuck)(v[10]),
  radarGames: (v) => isRadarGame(v) && hasValidId(v),
  radarScores: (v) =>
    shape({ time, score: whole, found: whole, moves: maybe(listOf(move)) })(v) && hasValidId(v),
};

/** @returns {Saved} */
export const blank = () => ({
  rulesSeen: false,
  radarRulesSeen: false,
  prefs: { theme: "system", colorBlind: false, hints: true, hard: false },
  today: null,
  current: null,
  currentDay: null,
  playing: [],
  finished: [],
  earlier: null,
  reveal: null,
  radarGames: [],
  radarScores: [],
});

/** Finished games become arrays, so that ten thousand of them fit. @param {Saved} saved */
export const pack = (saved) => ({
  version: VERSION,
  ...saved,
  finished: saved.finished.map((g) => [
    g.id,
    g.mode,
    g.time,
    g.wordId,
    g.guesses.join(""),
    g.colors.join(""),
    g.answer,
    g.rating,
    +g.hard,
    ...(g.marks ? [g.spelling, g.marks] : g.spelling ? [g.spelling] : []),
  ]),
});

/** Returns the valid parts of the data, and whether all of it was valid. @param {any} data */
export function unpack(data) {
  /** @type {any} */
  const saved = blank();
  let whole = data?.version === VERSION;
  for (const [field, value] of Object.entries(typeof data === "object" ? (data ?? {}) : {})) {
    if (Object.hasOwn(ITEMS, field) && Array.isArray(value)) {
      saved[field] = value.filter(ITEMS[field]);
      whole &&= saved[field].length === value.length;
    } else if (Object.hasOwn(VALUES, field) && VALUES[field](value)) saved[field] = value;
    else whole &&= field === "version";
  }
  saved.finished = saved.finished.map(
    (
      /** @type {any[]} */ [
        id,
        mode,
        time,
        wordId,
        guesses,
        colors,
        answer,
        rating,
        hard,
        spelling,
        marks,
      ],
    ) => ({
      id,
      mode,
      time,
      wordId,
      answer,
      rating,
      guesses: guesses.match(/.{5}/g),
      colors: colors.match(/.{5}/g),
      hard: hard === 1,
      spelling,
      marks,
    }),
  );
  return { saved: /** @type {Saved} */ (saved), whole, newer: data?.version > VERSION };
}

/**
 * One history from two. Of two finished games with one id, the earlier stands; of two open
 * ones, the further along. A review on either side counts. Preferences are ours.
 * Totals from another game are never added up: the ones typed later stand.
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
  const radarScores = unique([...ours.radarScores, ...theirs.radarScores], (score) => score.time);
  const points = new Map(radarScores.map(({ id, score }) => [id, score]));
  const boards = [...theirs.radarGames, ...ours.radarGames].filter(
    ({ id, view }) => !points.has(id) || (view.over && view.score === points.get(id)),
  );
  const bestBoards = unique([...boards].reverse(), (game) =>
    game.view.over ? -Infinity : -game.moves.length,
  );
  return {
    ...ours,
    rulesSeen: ours.rulesSeen || theirs.rulesSeen,
    radarRulesSeen: ours.radarRulesSeen || theirs.radarRulesSeen,
    finished,
    earlier:
      (theirs.earlier?.time ?? 0) > (ours.earlier?.time ?? 0) ? theirs.earlier : ours.earlier,
    playing: playing.filter((game) => !done.has(game.id)),
    radarGames: boards.filter((game) => bestBoards.includes(game)),
    radarScores,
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
