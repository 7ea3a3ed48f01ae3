// The game page.
import { announce, banner, byId, toast, write } from "../dom.js";
import { animate, boardRows, drawBoard, spokenRow } from "../drawing/board.js";
import { drawKeys, focusBoard, listen } from "../drawing/keyboard.js";
import { captionOf, fill, isolateDirection, MAX_ATTEMPTS, site, WORD_LENGTH } from "../site.js";
import {
  abandon,
  addGuess,
  enter,
  finish,
  isFinished,
  isHard,
  isUnderWay,
  isWon,
  latest,
  store,
} from "../state/games.js";
import {
  ApiError,
  acceptIfFresh,
  fetchToday,
  isBankOpen,
  knownToday,
  messageOf,
  onWake,
  request,
} from "../state/server.js";
import { onChange, read } from "../state/storage.js";
import * as typing from "../state/typing.js";
import { chooseGame, dailyGame, practiceGame, savedGame } from "./choosing.js";
import { lazyImport, showRulesOnce } from "./frame.js";

const SLOW = 500; // milliseconds, after which a wait shows
const LONG_HISTORY = 200; // games
const hardMode = lazyImport(() => import("../state/hard-mode.js"));
const loadResults = lazyImport(() => import("./results.js"));

/** @type {OpenGame | FinishedGame | undefined} */
let game;
/** @type {((game: FinishedGame) => void) | undefined} */
let drawResults;
let waiting = false; // for the server
let isSlow = false;
let saveTimer = 0;
let revealing = 0; // rows whose tiles are still turning

/** @param {OpenGame | FinishedGame} next */
function show(next) {
  const hasOwnAddress = next.mode === "archive" || next.mode === "challenge" || isLinked(next);
  history.replaceState({ id: next.id }, "", hasOwnAddress ? location.href : site.root);
  // What was typed on a board with no game yet was meant as a first guess.
  if (game || next.guesses.length || !typing.firstRow())
    typing.start(isFinished(next) ? "" : next.typed);
  game = next;
  enter(next);
  draw();
}

/** @param {Game} game */
const isLinked = (game) => location.search === `?date=${game.id}` && game.id !== read().today?.date;

function draw() {
  const { guesses = [], colors = [] } = game ?? {};
  drawBoard(guesses, colors, game && isFinished(game) ? [] : typing.rows());
  const hint = game && !isFinished(game) && read().prefs.hints && game.hint;
  const note =
    hint && !revealing ? fill(gettext("Hint: {hint}"), { hint: isolateDirection(hint) }) : "";
  write(byId("hint"), isSlow ? gettext("Waiting for the server…") : note);
  for (const id of ["board", "play-again"]) byId(id).setAttribute("aria-busy", `${isSlow}`);
  byId("give-up").hidden = !game || !isUnderWay(game);
  for (const id of ["give-up", "offer", "play-today"])
    byId(id).toggleAttribute("disabled", waiting);
  if (!game || revealing) return;
  drawKeys(guesses, colors);

  const { today, finished } = read();
  const offer = !!today && game.id !== today.date && !finished.some(({ id }) => id === today.date);
  byId("offer").hidden = byId("play-today").hidden = !offer;
  byId("countdown").hidden = offer;
  write(byId("caption"), captionOf(game, isHard(game)));
  if (isFinished(game) && !drawResults) return void loadResults().then(withResults, () => {});

  const screenChanges = byId("game").hidden !== isFinished(game);
  byId("game").hidden = isFinished(game);
  byId("results").hidden = !isFinished(game);
  if (isFinished(game)) drawResults?.(game);
  if (screenChanges) {
    scrollTo(0, 0);
    if (isFinished(game)) byId("verdict").focus({ preventScroll: true });
    else focusBoard();
  }
}

/** @param {{drawResults: typeof drawResults, styled: Promise<unknown>}} script */
async function withResults(script) {
  await script.styled;
  drawResults = script.drawResults;
  draw();
}

/** Shows the game as it is now stored, by this tab or another. */
function syncWithStorage() {
  const [before, { today }] = [`${game?.guesses}`, read()];
  game &&= latest(game);
  if (`${game?.guesses}` === before) return draw();
  typing.start();
  if (!game?.guesses.length && today)
    show(dailyGame(today)); // it was erased, and its word is no secret
  else draw();
}

/** @param {string} key */
function press(key) {
  if (game && isFinished(game)) return;
  if (key === "Enter") return void whileWaiting(submit);
  typing.type(key, MAX_ATTEMPTS - (game?.guesses.length ?? 0));
  toast("");
  syncWithStorage();
  // A save rewrites the whole history, so with a long one it waits for a pause in the typing.
  clearTimeout(saveTimer);
  if (read().finished.length < LONG_HISTORY) saveTyped();
  else saveTimer = setTimeout(saveTyped, SLOW);
}

function saveTyped() {
  clearTimeout(saveTimer);
  saveTimer = 0;
  syncWithStorage();
  if (game && !isFinished(game)) store({ ...game, typed: typing.firstRow() });
}

/** @param {() => Promise<unknown>} work */
async function whileWaiting(work) {
  if (waiting) return;
  waiting = true;
  draw();
  const timer = setTimeout(() => {
    isSlow = true;
    draw();
  }, SLOW);
  await work().catch((error) => toast(messageOf(error)));
  clearTimeout(timer);
  waiting = isSlow = false;
  draw();
}

async function submit() {
  const guess = typing.firstRow();
  typing.send();
  try {
    if (!game) await opening;
    // A game that opened meanwhile may have brought rows of its own.
    if (game && !isFinished(game) && guess === typing.firstRow()) await play(game, guess);
  } catch (error) {
    if (game && error instanceof ApiError && error.status === 404 && (await isBankOpen())) {
      // The bank is there and no longer knows this word: its data was replaced.
      abandon(game);
      game = undefined;
      opening = open();
    }
    throw error;
  } finally {
    typing.takeBack();
  }
}

/** @param {OpenGame} played @param {string} guess */
async function play(played, guess) {
  const row = played.guesses.length;
  if (guess.length < WORD_LENGTH) return refuse(row, gettext("Not enough letters"));
  if (played.guesses.includes(guess)) return refuse(row, gettext("You have tried that already"));
  const rule = played.hard && (await hardMode()).brokenRule(guess, played);
  if (rule) return refuse(row, rule);
  /** @type {GuessReply} */
  const reply = await request("api/guess", { wordId: played.wordId, guess, tryNo: row + 1 });
  if (!reply.valid) return refuse(row, gettext("Unknown word"));

  // Stored before any motion, so a reload loses nothing. Another tab may have taken the row.
  const stored = latest(played);
  if (isFinished(stored) || stored.guesses.length !== row) return syncWithStorage();
  addGuess(stored, guess, reply);
  if (game?.id !== played.id) return;
  game = latest(played);
  typing.accept();
  reveal(row);
}

/** @param {number} row @param {string} reason */
function refuse(row, reason) {
  toast(reason);
  animate(row, "shake");
}

async function giveUp() {
  if (!game) return;
  const played = game;
  const reply = await request("api/give-up", { wordId: played.wordId });
  const stored = latest(played);
  if (isUnderWay(stored)) finish(stored, reply);
  syncWithStorage();
}

/** @param {number} row */
async function reveal(row) {
  toast("");
  banner("link", "");
  banner("apostrophe", "");
  revealing += 1;
  saveTyped();
  const shown = /** @type {OpenGame | FinishedGame} */ (game);
  await animate(row, "flip");
  if (isWon(shown)) await animate(row, "cheer");
  revealing -= 1;
  draw();
  const spoken = shown.guesses[row] ? spokenRow(shown.guesses[row], shown.colors[row]) : "";
  announce(`${spoken}. ${byId("hint").textContent}`);
}

/** With no server, the day that was last seen still leads to the saved game. */
async function loadToday() {
  try {
    const today = await fetchToday(refresh);
    banner("opening", "");
    return today;
  } catch (error) {
    banner("opening", knownToday() ? "" : messageOf(error));
    return read().today;
  }
}

/** A saved game shows at once. It stays unless it is over and the day turns out to be a new one.
 * @param {Daily | null} [pageDay] today's puzzle, if it came with the page */
async function open(pageDay) {
  const [query, lastSeen] = [new URLSearchParams(location.search), read().today];
  const saved = savedGame(query, knownToday());
  if (saved) show(saved);
  const today = pageDay ?? (await loadToday());
  const isNew = today?.date !== lastSeen?.date || today?.wordId !== lastSeen?.wordId;
  const isStale = saved && saved.id === game?.id && isNew && !isUnderWay(saved);
  if (today && (!game || (isStale && !isUnderWay(game))))
    await chooseGame(query, today).then(show, (error) => banner("opening", messageOf(error)));
  else draw();
  if (game && document.activeElement === byId("retry")) focusBoard();
  byId("retry").hidden = !!game;
}

async function refresh() {
  await opening;
  if (!game) {
    opening = open();
    return;
  }
  const today = await loadToday();
  const untouched = game.mode === "daily" && !game.guesses.length && !typing.firstRow();
  if (today && untouched && game.id !== today.date) show(dailyGame(today));
  else syncWithStorage();
}

const playAgain = () => whileWaiting(() => practiceGame().then(show));

function playToday() {
  const { today } = read();
  if (today) show(dailyGame(today));
  focusBoard();
}

byId("board").append(...boardRows);
const pageDay = acceptIfFresh(JSON.parse(byId("today").textContent ?? ""));
let opening = open(pageDay);
if (pageDay) refresh(); // sets the clock, and the timer for midnight
draw();
listen(press);
showRulesOnce("rulesSeen");
onChange(syncWithStorage);
onWake(refresh);
addEventListener("pagehide", () => saveTimer && saveTyped());
byId("show-word").addEventListener("click", () => whileWaiting(giveUp));
byId("retry").addEventListener("click", refresh);
byId("play-again").addEventListener("click", playAgain);
for (const id of ["offer", "play-today"]) byId(id).addEventListener("click", playToday);
