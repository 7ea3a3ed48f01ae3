import { byId, el, icon, inputById } from "../game/js/dom.js";
import { announce } from "../game/js/drawing/notices.js";
import { STATES, spokenLetter } from "../game/js/drawing/tiles.js";
import { isInAlphabet, MAX_ATTEMPTS, normalise, WORD_LENGTH } from "../game/js/site.js";
import { messageOf, request } from "../game/js/state/api.js";
import { read } from "../game/js/state/storage.js";
import { fill } from "../game/js/text.js";
import { drawAdvice, drawMessage } from "./advice.js";

const MARKS = "xyg";
const SETTLE = 120; // ms, so that a run of taps makes one request

/** @typedef {{guess: string, result: string[]}} Row */
/** @type {Row[]} */
let rows = [];
/** @type {Row | null} */
let editing = null;
let asked = 0;

function drawRows() {
  byId("rows").replaceChildren(...rows.map(drawRow));
  byId("add").textContent = editing ? gettext("Save") : gettext("Add");
  byId("clear").hidden = !rows.length;
}

/** @param {Row} row */
function drawRow(row) {
  const word = row.guess.toUpperCase();
  const edit = tool(fill(gettext("Edit {word}"), { word }), "M4 20l1-5L16 4l4 4L9 19z", () => {
    editing = row;
    inputById("word").value = row.guess;
    drawRows();
  });
  const remove = tool(fill(gettext("Remove {word}"), { word }), "M6 6l12 12M18 6 6 18", () =>
    setRows(rows.filter((other) => other !== row)),
  );
  const tiles = [...row.guess].map((_, place) => tile(row, place));
  return el(
    "li",
    { class: row === editing ? "editing" : "" },
    el("div", { class: "row" }, ...tiles),
    edit,
    remove,
  );
}

/** @param {string} label @param {string} outline @param {() => void} action */
function tool(label, outline, action) {
  const button = el("button", { class: "icon", "aria-label": label }, icon(outline));
  button.addEventListener("click", () => {
    action();
    byId("word").focus();
  });
  return button;
}

/** @param {Row} row @param {number} place */
function tile({ guess, result }, place) {
  const button = el("button", { class: "tile", "data-tile": "" }, guess[place]);
  const paint = () => {
    button.dataset.state = STATES[result[place]];
    button.setAttribute("aria-label", spokenLetter(guess[place], result[place]));
  };
  button.addEventListener("click", () => {
    result[place] = MARKS[(MARKS.indexOf(result[place]) + 1) % MARKS.length];
    paint();
    announce(spokenLetter(guess[place], result[place]));
    ask();
  });
  paint();
  return button;
}

/** @param {Row[]} next */
function setRows(next) {
  rows = next;
  editing = null;
  byId("entry-problem").replaceChildren();
  drawRows();
  ask();
}

/** Adds the word as a row, or gives it to the row being edited. @param {string} guess */
function enter(guess) {
  let problem = "";
  if (guess.length !== WORD_LENGTH || !isInAlphabet(guess))
    problem = gettext("A guess is five letters of the English alphabet.");
  else if (!editing && rows.length === MAX_ATTEMPTS)
    problem = gettext("The board is full. Edit or remove a row.");
  byId("entry-problem").textContent = problem;
  if (problem) return false;
  // A letter that was correct in its place before still is.
  const result = [...guess].map((letter, i) =>
    rows.some((row) => row.guess[i] === letter && row.result[i] === "g") ? "g" : "x",
  );
  if (editing) editing.guess = guess;
  setRows(editing ? rows : [...rows, { guess, result }]);
  inputById("word").value = "";
  return true;
}

async function ask() {
  const turn = ++asked;
  byId("advice").setAttribute("aria-busy", "true");
  await new Promise((resolve) => setTimeout(resolve, SETTLE));
  if (turn !== asked) return;
  const body = { rows, hardMode: inputById("solver-hard").checked };
  const advice = await request("solver", body).catch(messageOf);
  if (turn !== asked) return;
  byId("advice").removeAttribute("aria-busy");
  if (typeof advice === "string") return drawMessage(advice);
  for (const [i, row] of [...byId("rows").children].entries()) {
    row.classList.toggle("at-fault", i + 1 === advice.emptiedBy);
  }
  const solved = advice.total && rows.some((row) => row.result.every((mark) => mark === "g"));
  if (solved) drawMessage(gettext("Solved!"), false);
  else drawAdvice(advice, !rows.length);
}

byId("entry").addEventListener("submit", (event) => {
  event.preventDefault();
  enter(normalise(inputById("word").value));
});
byId("advice").addEventListener("click", ({ target }) => {
  const word = target instanceof HTMLElement && target.dataset.word;
  if (!word) return;
  editing = null;
  const focused = enter(word)
    ? byId("rows").lastElementChild?.querySelector("button")
    : byId("word");
  focused?.focus();
});
byId("clear").addEventListener("click", () => {
  setRows([]);
  byId("word").focus();
});
byId("solver-hard").addEventListener("change", ask);
addEventListener("online", ask);
inputById("solver-hard").checked = read().prefs.hard;
setRows([]);
