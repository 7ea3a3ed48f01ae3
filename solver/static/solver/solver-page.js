// The solver tool's page.
import { announce, byId, el, icon, inputById } from "../game/js/dom.js";
import { STATES, spokenLetter } from "../game/js/drawing/board.js";
import {
  fill,
  inCapitals,
  isInAlphabet,
  MAX_ATTEMPTS,
  normalise,
  tileText,
  WORD_LENGTH,
} from "../game/js/site.js";
import { messageOf, request } from "../game/js/state/server.js";
import { read } from "../game/js/state/storage.js";
import { readAddress, writeAddress } from "./address.js";
import { drawAdvice, drawMessage } from "./advice.js";
import { openReview } from "./review.js";
import "./openers.js";

const MARKS = "xyg";
const DEBOUNCE = 120; // ms, so that a run of taps makes one request

/** @typedef {SolverRow} Row */
/** @type {Row[]} */
let rows = [];
/** @type {Row | null} */
let editing = null;
/** A row that has been added and not yet coloured. @type {Row | null} */
let uncolouredRow = null;
/** An answer that the bank lacks, which the player has been asked to confirm. */
let unknownAnswer = "";
let lastRequest = 0;

const isHard = () => inputById("solver-hard").checked;
const winningRow = () => rows.findIndex((row) => row.result.join("") === "ggggg");
const isOver = () => rows.length === MAX_ATTEMPTS && winningRow() < 0;

function drawRows() {
  byId("rows").replaceChildren(...rows.map(drawRow));
  byId("cancel").hidden = !editing;
  byId("clear").hidden = !rows.length;
  drawEntry();
}

function drawEntry() {
  const asksAnswer = isOver() && !editing;
  const label = asksAnswer ? gettext("The answer") : gettext("Your guess");
  byId("entry").hidden = winningRow() >= 0 && !editing;
  byId("was-right").hidden = !rows.length || winningRow() >= 0;
  byId("add").textContent = editing
    ? gettext("Save")
    : asksAnswer
      ? gettext("Review")
      : gettext("Add");
  byId("word").setAttribute("aria-label", label);
  inputById("word").placeholder = label;
}

function stopEditing() {
  editing = null;
  inputById("word").value = "";
  byId("entry-problem").replaceChildren();
  drawRows();
}

/** @param {Row} row */
function drawRow(row) {
  const word = inCapitals(row.guess);
  const edit = iconButton(
    fill(gettext("Edit {word}"), { word }),
    "M4 20l1-5L16 4l4 4L9 19z",
    () => {
      editing = row;
      inputById("word").value = row.guess;
      drawRows();
      byId("word").focus();
    },
  );
  const remove = iconButton(fill(gettext("Remove {word}"), { word }), "M6 6l12 12M18 6 6 18", () =>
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
function iconButton(label, outline, action) {
  const button = el("button", { class: "icon", "aria-label": label }, icon(outline));
  button.addEventListener("click", (event) => {
    action();
    if (!event.detail) byId("word").focus(); // for a keyboard, since the button has gone
  });
  return button;
}

/** @param {Row} row @param {number} place */
function tile({ guess, result }, place) {
  const button = el("button", { class: "tile", "data-tile": "" }, tileText(guess)[place]);
  const paint = () => {
    button.dataset.state = STATES[result[place]];
    button.setAttribute("aria-label", spokenLetter(guess[place], result[place]));
  };
  button.addEventListener("click", () => {
    result[place] = MARKS[(MARKS.indexOf(result[place]) + 1) % MARKS.length];
    uncolouredRow = null;
    paint();
    announce(spokenLetter(guess[place], result[place]));
    requestAdvice();
  });
  paint();
  return button;
}

/** @param {Row[]} next */
function setRows(next) {
  rows = next;
  stopEditing();
  requestAdvice();
}

/** What the rows so far say of a new guess's colours. @param {string} guess */
function knownColours(guess) {
  /** @type {(test: (letter: string, mark: string, place: number) => boolean) => boolean} */
  const anyTile = (test) => rows.some((row) => row.result.some((m, i) => test(row.guess[i], m, i)));
  /** @type {string[]} */
  const marks = [...guess].map((letter, place) =>
    anyTile((c, mark, i) => c === letter && i === place && mark === "g") ? "g" : "x",
  );
  for (const letter of new Set(guess)) {
    const isGreen = marks.some((mark, i) => mark === "g" && guess[i] === letter);
    if (!isGreen && anyTile((c, mark) => c === letter && mark !== "x")) {
      marks[guess.indexOf(letter)] = "y";
    }
  }
  return marks;
}

/** Adds the word as a row, gives it to the row being edited, or takes it for the answer.
 * @param {string} guess */
function enter(guess) {
  if (guess.length !== WORD_LENGTH || !isInAlphabet(guess)) {
    byId("entry-problem").textContent = gettext("A guess is five letters of this game’s alphabet.");
  } else if (editing) {
    editing.guess = guess;
    setRows(rows);
  } else if (isOver()) {
    takeAnswer(guess);
  } else {
    uncolouredRow = { guess, result: knownColours(guess) };
    setRows([...rows, uncolouredRow]);
  }
}

/** Checks the answer first, since a typo would spoil the whole review. @param {string} guess */
async function takeAnswer(guess) {
  const won = [...rows, { guess, result: [..."ggggg"] }];
  const isConfirmed = unknownAnswer === guess; // before the requests, so a double tap cannot confirm
  const requests = [request("solver", { rows: won }), request(`api/validate/${guess}`)];
  const problem = await Promise.all(requests).then(
    ([advice, { valid }]) => problemWithAnswer(guess, advice, valid || isConfirmed),
    messageOf,
  );
  byId("entry-problem").textContent = problem;
  if (!problem) review(guess);
}

/** @param {string} answer @param {Advice} advice with the answer as a last row
 * @param {boolean} isWord */
function problemWithAnswer(answer, { clash }, isWord) {
  const [word, atFault] = [inCapitals(answer), clash?.rows ?? []];
  if (atFault.length > 1 && !atFault.includes(rows.length + 1)) return clash?.message ?? "";
  if (atFault.length > 1) {
    const sentence = gettext("{word} does not fit row {n}. Check its spelling, and the colours.");
    return fill(sentence, { word, n: atFault[0] });
  }
  if (isWord) return "";
  unknownAnswer = answer;
  return fill(gettext("We do not know {word}. If it is right, press Review again."), { word });
}

/** @param {string} word the answer */
function review(word) {
  const guesses = rows.map((row) => row.guess);
  const end = guesses.indexOf(word) + 1 || guesses.length;
  openReview({ word, guesses: guesses.slice(0, end), hard: isHard() });
}

async function requestAdvice() {
  const thisRequest = ++lastRequest;
  writeAddress(rows, isHard());
  drawEntry();
  byId("advice").setAttribute("aria-busy", "true");
  await new Promise((resolve) => setTimeout(resolve, DEBOUNCE));
  if (thisRequest !== lastRequest) return;
  const advice = await request("solver", { rows, hardMode: isHard() }).catch(messageOf);
  if (thisRequest !== lastRequest) return;
  byId("advice").removeAttribute("aria-busy");
  if (typeof advice === "string") return drawMessage(advice, "retry");
  show(advice);
}

/** @param {Advice} advice */
function show(advice) {
  // An answer from another game may be unknown here, so a win stands unless two rows disagree.
  const isSolved = winningRow() >= 0 && (advice.clash?.rows.length ?? 0) < 2;
  const clash = isSolved ? null : advice.clash;
  const isUncoloured = !!uncolouredRow && rows.includes(uncolouredRow);
  for (const [i, row] of [...byId("rows").children].entries()) {
    row.classList.toggle("at-fault", !isUncoloured && !!clash?.rows.includes(i + 1));
  }
  if (isSolved) drawMessage(gettext("Solved!"), "review");
  else if (clash && isUncoloured) drawMessage(gettext("Now tap the tiles to colour them."));
  else if (clash) drawMessage(clash.message, "problem");
  else drawAdvice(advice, isOver() ? "over" : rows.length ? "playing" : "opening");
}

byId("entry").addEventListener("submit", (event) => {
  event.preventDefault();
  enter(normalise(inputById("word").value));
});
byId("entry").addEventListener("keydown", ({ key }) => key === "Escape" && stopEditing());
byId("cancel").addEventListener("click", stopEditing);
byId("advice").addEventListener("click", (event) => {
  const word = event.target instanceof HTMLElement && event.target.dataset.word;
  if (!word || event.detail > 1) return; // a double click adds one row
  editing = null;
  const adds = !isOver();
  enter(word);
  if (adds) byId("rows").lastElementChild?.querySelector("button")?.focus();
});
byId("was-right").addEventListener("click", () => {
  rows.at(-1)?.result.fill("g");
  setRows(rows);
});
byId("clear").addEventListener("click", () => {
  setRows([]);
  byId("word").focus();
});
byId("review-rows").addEventListener("click", () => review(rows[winningRow()].guess));
byId("ask-again").addEventListener("click", requestAdvice);
byId("solver-hard").addEventListener("change", requestAdvice);
addEventListener("online", requestAdvice);
const opened = readAddress();
inputById("solver-hard").checked = opened.hard ?? read().prefs.hard;
setRows(opened.rows);
