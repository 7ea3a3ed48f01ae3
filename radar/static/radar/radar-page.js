import { byId, inputById } from "../game/js/dom.js";
import { introduce } from "../game/js/drawing/dialogs.js";
import { announce, banner, toast } from "../game/js/drawing/notices.js";
import { share, wireSharing } from "../game/js/pages/sharing.js";
import { isInAlphabet, normalise, site } from "../game/js/site.js";
import { ApiError, isRefusal, messageOf } from "../game/js/state/api.js";
import { fetchDated, onWake } from "../game/js/state/clock.js";
import { onChange, read } from "../game/js/state/storage.js";
import { dateText, fill } from "../game/js/text.js";
import { drawGrid, focusGrid, labelOf, listen } from "./grid.js";
import { drawBest, drawPanels, linkOf, nameOf, point, shareText } from "./panels.js";
import {
  forget,
  gameOf,
  latest,
  linkedPractice,
  makeMove,
  newPractice,
  store,
} from "./radar-games.js";

/** @type {RadarGame | undefined} */
let game;
/** @type {RadarGame | undefined} */
let daily;
/** Steps run one at a time, so quick taps are all kept, in order. @type {Promise<unknown>} */
let queue = Promise.resolve();
const box = inputById("word");

/** @param {() => unknown} step */
function enqueue(step) {
  queue = queue.then(step).catch((error) => toast(messageOf(error)));
}

/** @param {RadarGame} next */
function show(next) {
  game = next;
  store(next);
  history.replaceState(null, "", next.mode === "daily" ? `${site.root}radar` : linkOf(next));
  box.value = "";
  byId("copy-by-hand").hidden = true;
  draw();
}

function draw() {
  drawBest(read().radarScores);
  if (!game) return;
  game = latest(game);
  const { view, mode, id } = game;
  drawGrid(view);
  drawPanels(view);
  byId("caption").textContent =
    mode === "daily" ? `${nameOf(game)} · ${dateText(id)}` : nameOf(game);
  byId("offer").hidden = !daily || daily.id === id;
  byId("guessing").hidden = byId("give-up").hidden = view.over;
  byId("sharing").hidden = !view.over;
  byId("invite").hidden = view.over || mode === "daily";
  byId("guess").classList.toggle("primary", view.canGuess);
  box.placeholder = view.canGuess
    ? gettext("You have one guess")
    : gettext("Uncover a letter first");
}

/** Returns the view after the move. @param {RadarGame} played @param {RadarMove} move */
async function play(played, move) {
  try {
    await makeMove(played, move);
  } catch (error) {
    if (error instanceof ApiError && error.status === 404) {
      // The site no longer knows this board: its secret key was replaced.
      forget(played);
      game = undefined;
      enqueue(refresh);
    }
    throw error;
  }
  banner("link", "");
  draw();
  const { view } = latest(played);
  if (view.over) byId("tier").focus();
  return view;
}

/** @param {Cell} cell */
async function uncover(cell) {
  const { cells = [], over = true } = game?.view ?? {};
  if (!game || over || cells.some(({ row, column }) => `${[row, column]}` === `${cell}`)) return;
  const view = await play(game, { reveal: cell });
  announce(`${labelOf(cell)}. ${view.canGuess ? gettext("You have one guess") : ""}`);
}

async function guess() {
  const word = normalise(box.value);
  if (!game || !word) return;
  if (word.length < 4 || word.length > 6 || !isInAlphabet(word)) {
    toast(gettext("A guess is four to six letters of the English alphabet."));
    return;
  }
  const view = await play(game, { guess: word });
  const hit = view.found.find((found) => found.word === word);
  const values = { word: word.toUpperCase(), n: hit ? hit.base + hit.bonus : 0 };
  toast(
    fill(hit ? gettext("{word} is right: +{n}") : gettext("{word} is not on the board"), values),
  );
  box.value = "";
  if (!view.over) focusGrid();
}

/** The board that the address asks for, or the one that was left unfinished, or today's. */
async function choose() {
  const boardId = new URLSearchParams(location.search).get("board");
  try {
    if (boardId) return await linkedPractice(boardId);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    banner(
      "link",
      gettext("That link does not lead to a board here. Have a go at today’s instead!"),
    );
    return daily;
  }
  const left = read().radarGames.at(-1);
  return !daily || (left?.moves.length && !left.view.over) ? left : daily;
}

async function refresh() {
  let problem = "";
  try {
    const board = await fetchDated("api/radar/daily", () => enqueue(refresh));
    daily = gameOf("daily", board.date, board);
  } catch (error) {
    problem = messageOf(error);
  }
  const untouched = game?.mode === "daily" && !game.moves.length;
  const next = game ? untouched && daily?.id !== game.id && daily : await choose();
  if (next) show(next);
  else draw();
  banner("opening", game ? "" : problem);
}

async function practise() {
  const [crossing, firstLetters] = ["crossing", "first-letters"].map((id) => inputById(id).checked);
  show(await newPractice({ crossing, firstLetters, seed: inputById("seed").value.trim() || null }));
}

listen((cell) => enqueue(() => uncover(cell)), point);
// Typing on the board goes to the guess box, which saves a keyboard player the trip.
byId("grid").addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
  if (/^\p{L}$/u.test(key) && !ctrlKey && !metaKey && !altKey) box.focus();
});
byId("entry").addEventListener("submit", (event) => {
  event.preventDefault();
  enqueue(guess);
});
byId("practice-options").addEventListener("submit", () => enqueue(practise));
byId("show-words").addEventListener("click", () =>
  enqueue(() => game && play(game, { giveUp: true })),
);
byId("offer").addEventListener("click", () => {
  enqueue(() => daily && show(latest(daily)));
  focusGrid();
});
byId("invite").addEventListener("click", () => game && share(linkOf(game)));
wireSharing(() => (game ? shareText(game) : ""));
onChange(draw);
onWake(() => enqueue(refresh));
introduce("radarRulesSeen");
enqueue(refresh);
