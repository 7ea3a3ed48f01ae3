// The Radar page.
import { announce, banner, byId, el, inputById, toast } from "../game/js/dom.js";
import { countdown } from "../game/js/drawing/countdown.js";
import { showRulesOnce } from "../game/js/pages/frame.js";
import { copy, share } from "../game/js/pages/sharing.js";
import {
  capitalise,
  fill,
  gameName,
  isInAlphabet,
  letterByPlace,
  normalise,
  site,
} from "../game/js/site.js";
import {
  ApiError,
  fetchDated,
  isBankOpen,
  isRefusal,
  knownToday,
  messageOf,
  onWake,
} from "../game/js/state/server.js";
import { onChange, read } from "../game/js/state/storage.js";
import { drawGrid, focusGrid, labelOf, listen } from "./grid.js";
import { drawPanels, linkOf, point, shareText } from "./panels.js";
import {
  forget,
  gameOf,
  isUnderWay,
  latest,
  linkedPractice,
  makeMove,
  newPractice,
  store,
} from "./radar-games.js";
import { drawScores, radarStreak } from "./scores.js";

/** @type {RadarGame | undefined} */
let game;
/** @type {RadarGame | undefined} */
let daily;
/** @type {string | undefined} */
let nextAt;
const drawCountdown = countdown(gettext("Next board in {time}"), () =>
  game?.id === daily?.id ? nextAt : undefined,
);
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
  const address = next.mode === "daily" ? `${site.root}radar` : linkOf(next);
  history.replaceState({ id: next.id }, "", address);
  box.value = "";
  byId("copy-by-hand").hidden = true;
  draw();
}

function draw() {
  const today = daily?.id ?? knownToday()?.date;
  drawScores(read().radarScores, today);
  if (!game) return;
  game = latest(game);
  const { view, mode, id } = game;
  drawGrid(view);
  drawPanels(game);
  drawOthers();
  drawCountdown();
  byId("caption").textContent = gameName(game);
  const n = mode === "daily" ? radarStreak(read().radarScores, today ?? id).current : 0;
  byId("streak").textContent = n ? fill(gettext("Daily streak: {n}."), { n }) : "";
  byId("offer").hidden = !daily || daily.id === id;
  byId("guessing").hidden = byId("give-up").hidden = view.over;
  byId("invite").hidden = view.over || mode === "daily";
  byId("guess").classList.toggle("primary", view.canGuess);
  box.placeholder = view.canGuess
    ? gettext("You have one guess")
    : gettext("Uncover a letter first");
}

/** The other boards that are under way, as buttons in the Practice dialog. */
function drawOthers() {
  const others = read().radarGames.filter((other) => isUnderWay(other) && other.id !== game?.id);
  byId("under-way").hidden = !others.length;
  byId("others").replaceChildren(
    ...others.reverse().map((other) => {
      const progress = fill(gettext("Found {n} of 6"), { n: other.view.found.length });
      const button = el("button", { class: "button" }, `${gameName(other)} · ${progress}`);
      button.addEventListener("click", () => enqueue(() => show(latest(other))));
      return button;
    }),
  );
}

/** Returns the view after the move. @param {RadarGame} played @param {RadarMove} move */
async function play(played, move) {
  try {
    await makeMove(played, move);
  } catch (error) {
    if (error instanceof ApiError && error.status === 404 && (await isBankOpen())) {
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
  box.select(); // if it is refused, the next letter starts afresh
  if (word.length < 4 || word.length > 6 || !isInAlphabet(word)) {
    toast(gettext("A guess is four to six letters of this game’s alphabet."));
    return;
  }
  const view = await play(game, { guess: word });
  const hit = view.found.find((found) => found.word === word);
  const values = { word: capitalise(word), n: hit ? hit.base + hit.bonus : 0 };
  toast(
    fill(hit ? gettext("{word} is right: +{n}") : gettext("{word} is not on the board"), values),
  );
  box.value = "";
  if (!view.over) focusGrid();
}

/** The stored game to show: the board that the address asks for, or the one last shown. */
function savedGame() {
  const [query, { radarGames }] = [new URLSearchParams(location.search), read()];
  if (query.has("board")) return radarGames.find(({ boardId }) => boardId === query.get("board"));
  // A reload keeps this tab's own board, whatever another tab has done since.
  const lastShown = radarGames.find(({ id }) => id === history.state?.id) ?? radarGames.at(-1);
  if (lastShown && isUnderWay(lastShown) && !query.has("today")) return lastShown;
  const today = knownToday()?.date;
  return radarGames.find(({ id, moves }) => id === today && moves.length);
}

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
  }
  return daily ?? read().radarGames.at(-1);
}

async function refresh() {
  let problem = "";
  try {
    const board = await fetchDated("api/radar/daily", () => enqueue(refresh));
    daily = gameOf("daily", board.date, board);
    nextAt = board.nextAt;
  } catch (error) {
    problem = messageOf(error);
  }
  const untouched = game?.mode === "daily" && !game.moves.length;
  const next = game
    ? untouched && daily?.id !== game.id && daily
    : await choose().catch((error) => {
        problem = messageOf(error);
      });
  if (next) show(next);
  else draw();
  banner("opening", game ? "" : problem);
  byId("retry").hidden = !!game;
}

async function practise() {
  const [crossing, firstLetters] = ["crossing", "first-letters"].map((id) => inputById(id).checked);
  show(await newPractice({ crossing, firstLetters, seed: inputById("seed").value.trim() || null }));
  inputById("seed").value = ""; // or the next new board would be this one again
}

/** Letters go to the guess box, also from the board and from another layout.
 * @param {KeyboardEvent} event */
function type(event) {
  const letter = letterByPlace(event);
  const isText = /^(\p{L}|Dead)$/u.test(event.key) && !event.ctrlKey && !event.metaKey;
  if ((letter || isText) && event.target !== box) box.focus();
  if (!letter || event.isComposing) return;
  event.preventDefault();
  box.setRangeText(letter, box.selectionStart ?? 0, box.selectionEnd ?? 0, "end");
}

listen((cell) => enqueue(() => uncover(cell)), point);
for (const source of [byId("grid"), box]) source.addEventListener("keydown", type);
box.addEventListener("focus", () => box.select());
byId("retry").addEventListener("click", () => enqueue(refresh));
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
byId("share").addEventListener("click", () => game && share(shareText(game)));
byId("copy").addEventListener("click", () => game && copy(shareText(game)));
onChange(draw);
onWake(() => enqueue(refresh));
showRulesOnce("radarRulesSeen");
const resumed = savedGame();
if (resumed) show(resumed);
enqueue(refresh);
