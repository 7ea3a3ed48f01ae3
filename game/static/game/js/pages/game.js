import { byId } from "../dom.js";
import { animate, drawBoard } from "../drawing/board.js";
import { introduce } from "../drawing/dialogs.js";
import { drawKeys, listen } from "../drawing/keyboard.js";
import { announce, banner, toast } from "../drawing/notices.js";
import { spokenRow } from "../drawing/tiles.js";
import { site, WORD_LENGTH } from "../site.js";
import { ApiError, messageOf, request } from "../state/api.js";
import { now, onWake } from "../state/clock.js";
import { abandon, addGuess, enter, isFinished, isHard, latest, store } from "../state/games.js";
import { brokenRule } from "../state/hard-mode.js";
import { onChange, read } from "../state/storage.js";
import { isWon } from "../state/tallies.js";
import { fetchToday } from "../state/today.js";
import { fill } from "../text.js";
import { chooseGame, dailyGame, practiceGame } from "./choosing.js";
import { captionOf, drawResults } from "./results.js";
import { showGame } from "./settings.js";

/** @type {OpenGame | FinishedGame | undefined} */
let game;
let typed = ""; // this tab's own, whatever another tab types
let waiting = false; // for the server
let saving = 0;
let revealing = 0; // rows whose tiles are still turning

/** @param {OpenGame | FinishedGame} next */
function show(next) {
  const hasOwnAddress = next.mode === "archive" || next.mode === "challenge" || isLinked(next);
  history.replaceState({ id: next.id }, "", hasOwnAddress ? location.href : site.root);
  typed = isFinished(next) ? "" : next.typed || (game ? "" : typed);
  game = next;
  enter(next);
  draw();
}

/** @param {Game} game */
const isLinked = (game) => location.search === `?date=${game.id}` && game.id !== read().today?.date;

function draw() {
  const { guesses = [], colors = [] } = game ?? {};
  drawBoard(guesses, colors, typed);
  if (!game || revealing) return;
  drawKeys(guesses, colors);

  const { today, finished, prefs } = read();
  const offer = !!today && game.id !== today.date && !finished.some(({ id }) => id === today.date);
  const hint = !isFinished(game) && prefs.hints && game.hint;
  byId("offer").hidden = byId("play-today").hidden = !offer;
  byId("countdown").hidden = offer;
  byId("play-again").classList.toggle("primary", !offer);
  byId("caption").textContent = captionOf(game);
  byId("hint").textContent = hint ? fill(gettext("Hint: {hint}"), { hint }) : "";
  showGame(!isFinished(game) && guesses.length ? game : undefined);

  const screenChanges = byId("game").hidden !== isFinished(game);
  byId("game").hidden = isFinished(game);
  byId("results").hidden = !isFinished(game);
  if (isFinished(game)) drawResults(game);
  if (screenChanges) {
    scrollTo(0, 0);
    byId(isFinished(game) ? "verdict" : "board").focus({ preventScroll: true });
  }
}

/** Takes up what has been stored, by this tab or another. */
function catchUp() {
  const before = game?.guesses.length;
  game &&= latest(game);
  if (game?.guesses.length !== before) typed = "";
  draw();
}

/** @param {string} key */
function press(key) {
  if (waiting || (game && isFinished(game))) return;
  if (key === "Enter") return void submit();
  typed = key === "Backspace" ? typed.slice(0, -1) : (typed + key).slice(0, WORD_LENGTH);
  toast("");
  catchUp();
  // A save rewrites the whole history, so with a long one it waits for a pause in the typing.
  clearTimeout(saving);
  saving = setTimeout(saveTyped, read().finished.length / 20);
}

function saveTyped() {
  catchUp();
  if (game && !isFinished(game)) store({ ...game, typed });
}

async function submit() {
  waiting = true;
  try {
    await opening;
    if (game && !isFinished(game)) await play(game, typed);
  } catch (error) {
    toast(messageOf(error));
    if (game && error instanceof ApiError && error.status === 404) {
      // The site no longer knows this word: its data was replaced.
      abandon(game);
      game = undefined;
      opening = open();
    }
  } finally {
    waiting = false;
  }
}

/** @param {OpenGame} played @param {string} guess */
async function play(played, guess) {
  const row = played.guesses.length;
  if (guess.length < WORD_LENGTH) return refuse(row, gettext("Not enough letters"));
  const rule = isHard(played) && brokenRule(guess, played);
  if (rule) return refuse(row, rule);
  /** @type {GuessReply} */
  const reply = await request("api/guess", { wordId: played.wordId, guess, tryNo: row + 1 });
  if (!reply.valid) return refuse(row, gettext("Unknown word"));

  // Stored before any motion, so a reload loses nothing. Another tab may have taken the row.
  const stored = latest(played);
  if (!isFinished(stored) && stored.guesses.length === row) addGuess(stored, guess, reply);
  if (game?.id === played.id) reveal(row);
}

/** @param {number} row @param {string} reason */
function refuse(row, reason) {
  toast(reason);
  animate(row, "shake");
}

/** @param {number} row */
async function reveal(row) {
  toast("");
  banner("link", "");
  revealing += 1;
  catchUp();
  const shown = /** @type {OpenGame | FinishedGame} */ (game);
  await animate(row, "flip");
  if (isWon(shown)) await animate(row, "cheer");
  revealing -= 1;
  draw();
  const spoken = shown.guesses[row] ? spokenRow(shown.guesses[row], shown.colors[row]) : "";
  announce(`${spoken}. ${byId("hint").textContent}`);
}

/** With no server, the day that was last seen still leads to the saved game. */
async function learnToday() {
  try {
    const today = await fetchToday(wake);
    banner("opening", "");
    return today;
  } catch (error) {
    const { today } = read();
    const stillHolds = today && Date.parse(today.nextAt) > now();
    banner("opening", stillHolds ? "" : messageOf(error));
    return today;
  }
}

async function open() {
  const today = await learnToday();
  if (today) await chooseGame(today).then(show, (error) => banner("opening", messageOf(error)));
  if (game && document.activeElement === byId("retry")) byId("board").focus();
  byId("retry").hidden = !!game;
}

async function wake() {
  await opening;
  if (!game) {
    opening = open();
    return;
  }
  const today = await learnToday();
  const untouched = game.mode === "daily" && !game.guesses.length && !typed;
  if (today && untouched && game.id !== today.date) show(dailyGame(today));
  else catchUp();
}

async function playAgain() {
  if (waiting) return;
  waiting = true;
  await practiceGame().then(show, (error) => toast(messageOf(error)));
  waiting = false;
}

function playToday() {
  const { today } = read();
  if (today) show(dailyGame(today));
  byId("board").focus({ preventScroll: true });
}

let opening = open();
draw();
introduce("rulesSeen");
listen(press);
onChange(catchUp);
onWake(wake);
byId("retry").addEventListener("click", wake);
byId("play-again").addEventListener("click", playAgain);
for (const id of ["offer", "play-today"]) byId(id).addEventListener("click", playToday);
