// The shapes that the scripts' JSDoc refers to. They live here so that browsers need not load them.

// From Django's JavaScript catalog
declare function gettext(text: string): string;
declare function pgettext(context: string, text: string): string;
declare function ngettext(one: string, many: string, count: number): string;

// From theme.js
declare function applyLook(prefs?: Partial<Prefs>): void;

interface Site {
  name: string;
  language: string; // this word bank's code
  languages: string[]; // those of all the banks
  wordLanguage: string; // the code of its words' language, if the site knows that
  apostropheNote: string; // why an apostrophe cannot be typed, where words have them
  interface: string;
  root: string;
  keyboard: string[];
  layout: { rows: string[]; script: string } | null; // of the language's physical keyboard
  folding: Record<string, string>;
  capitals: Record<string, string>; // where Unicode's are wrong
  finals: Record<string, string>; // a letter's form at the end of a word
  rightToLeft: boolean;
  acceptsMore: boolean; // whether the bank accepts more guesses than the solver knows
  firstDay: string;
  solvers: Record<string, string>;
}

type Mode = "daily" | "archive" | "practice" | "challenge";

interface Game {
  id: string; // a dated puzzle's date, a challenge's word, or else random
  mode: Mode;
  wordId: number;
  guesses: string[];
  colors: string[]; // per guess, such as "gyxxx"
  hard: boolean;
}

interface OpenGame extends Game {
  typed: string;
  hint: string;
}

interface FinishedGame extends Game {
  time: number; // seconds since 1970
  answer: string;
  spelling?: string; // only where it may differ from the answer
  rating: number;
  marks?: [skill: number, luck: number]; // once it has been reviewed
}

interface Prefs {
  theme: string;
  colorBlind: boolean;
  hints: boolean;
  hard: boolean;
  inWords?: boolean;
  sharesNoMarks?: boolean;
  knowsOfSafari?: boolean; // that it may erase the games
}

/** Totals from another game, which came before the games played here. Removed ones are all zero. */
interface Earlier {
  histogram: number[]; // the wins in one to six attempts, and then the losses
  streak: number;
  longest: number;
  time: number; // when they were typed, in milliseconds since 1970
}

interface Daily {
  wordId: number;
  date: string;
  nextAt: string;
}

interface Reveal {
  wordId: number;
  spelling: string;
  hint: string;
  entry?: string;
  note?: string;
  difficulty: number;
  par: number | null;
  replays: { solver: string; rows: { guess: string; spelling?: string; colors: string[] }[] }[];
}

interface GuessReply extends Reveal {
  valid: boolean;
  colors: string[];
  word?: string;
}

interface Saved {
  rulesSeen: boolean;
  radarRulesSeen: boolean;
  prefs: Prefs;
  today: Daily | null;
  current: string | null; // the id of the game to come back to
  currentDay: string | null; // when it was last played
  playing: OpenGame[];
  finished: FinishedGame[]; // oldest first
  earlier: Earlier | null;
  reveal: Reveal | null; // of the last finished game
  radarGames: RadarGame[]; // the last few, the latest last
  radarScores: RadarScore[];
}

type Cell = [row: number, column: number];
type RadarMove = { reveal: Cell } | { guess: string } | { giveUp: true };

interface RadarView {
  cells: { row: number; column: number; letter: string | null }[];
  found: { word: string; base: number; bonus: number; cells: Cell[] }[];
  score: number;
  canGuess: boolean;
  over: boolean;
  radar: Cell[];
  starts: Cell[];
  tier?: string;
  layout?: { word: string; cells: Cell[] }[];
}

interface RadarGame {
  id: string;
  mode: "daily" | "practice";
  boardId: string;
  moves: RadarMove[];
  view: RadarView; // the server's last reply, to show while offline
}

interface RadarScore {
  id: string;
  mode: "daily" | "practice";
  time: number;
  score: number;
  found: number;
  moves?: RadarMove[]; // of a practice board, so that its link can show it again
}

interface SolverRow {
  guess: string;
  result: string[];
}

interface ValuedWord {
  word: string;
  expectedGuesses: number;
  estimated: boolean;
}

interface Advice {
  spellings: Record<string, string>;
  total: number;
  answers: number;
  candidates: string[];
  likely: string[];
  plausible: string[];
  suggestion: string | null;
  alternatives: ValuedWord[];
  letterFrequencies: { letter: string; count: number }[];
  clash: { rows: number[]; message: string } | null;
}

interface Openers {
  spellings: Record<string, string>;
  openers: ValuedWord[];
  asked?: ValuedWord & { notes: string[] };
}

interface Split {
  groups: number;
  largest: { colors: string[]; count: number; words: string[] }[];
}

interface ReviewRow {
  guess: string;
  colors: string[];
  cost: number;
  gain: number;
  before: number;
  possible: string[];
  after: number;
  remaining: string[];
  notes: string[];
  advises: boolean;
  best: string;
  split: Split;
  bestSplit: Split | null;
}

interface Review {
  summary: string;
  basis: string;
  account: { expected: number; cost: number; gain: number };
  turningPoint: number;
  skill: number;
  luck: number;
  rows: ReviewRow[];
  spellings: Record<string, string>;
}
