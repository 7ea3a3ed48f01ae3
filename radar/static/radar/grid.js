// The board: one tab stop, with the arrow keys to move about it.
import { byId, el, range } from "../game/js/dom.js";
import { capitalise, fill, tileText } from "../game/js/site.js";

const SIZE = 12;
/** @type {Record<string, Cell>} */
const STEPS = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  Home: [0, -SIZE],
  End: [0, SIZE],
};

const buttons = range(SIZE).map((row) =>
  range(SIZE).map((column) =>
    el("button", { tabindex: row + column ? -1 : 0, "data-row": row, "data-column": column }),
  ),
);
byId("grid").append(
  ...buttons.map((row) =>
    el("div", { role: "row" }, ...row.map((button) => el("div", { role: "gridcell" }, button))),
  ),
);

/** People count from one. @param {Cell} cell */
export const placeName = ([row, column]) =>
  fill(gettext("row {row}, column {column}"), { row: row + 1, column: column + 1 });

/** @param {Cell} cell */
export const labelOf = ([row, column]) => buttons[row][column].getAttribute("aria-label") ?? "";

/** Gives the board the focus, where it last was. */
export const focusGrid = () =>
  buttons
    .flat()
    .find((button) => button.tabIndex === 0)
    ?.focus({ preventScroll: true });

/** The marks of the words that are still to be found. @param {RadarView} view */
export function liveMarks({ radar, starts, found }) {
  /** @param {Cell[]} marks @param {number} end */
  const live = (marks, end) =>
    marks.filter((mark) => !found.some(({ cells }) => `${cells.at(end)}` === `${mark}`));
  return { ends: live(radar, -1), starts: live(starts, 0) };
}

/** @param {RadarView} view */
export function drawGrid(view) {
  /** @type {Map<string, {letter: string, look: string}>} */
  const shown = new Map();
  /** @param {{word: string, cells: Cell[]}[]} words @param {string} look */
  function placeWords(words, look) {
    for (const { word, cells } of words) {
      for (const [i, cell] of cells.entries()) shown.set(`${cell}`, { letter: word[i], look });
    }
  }
  placeWords(view.layout ?? [], "missed");
  for (const { row, column, letter } of view.cells) {
    shown.set(`${[row, column]}`, { letter: letter ?? "", look: letter ? "letter" : "empty" });
  }
  placeWords(view.found, "found");

  const { ends, starts } = liveMarks(view);
  buttons.flat().forEach((button, index) => {
    /** @type {Cell} */
    const cell = [Math.floor(index / SIZE), index % SIZE];
    const { letter, look } = shown.get(`${cell}`) ?? { letter: "", look: "covered" };
    const [isEnd, isStart] = [ends, starts].map((all) => all.some((at) => `${at}` === `${cell}`));
    const parts = [
      capitalise(letter) || (look === "empty" ? pgettext("cell", "empty") : gettext("covered")),
      look === "found" && gettext("in a found word"),
      isEnd && gettext("a word ends here"),
      isStart && gettext("a word starts here"),
      placeName(cell),
    ];
    button.textContent = tileText(letter);
    button.className = look;
    button.toggleAttribute("data-end", isEnd && !view.over);
    button.toggleAttribute("data-start", isStart && !view.over);
    button.setAttribute("aria-label", parts.filter(Boolean).join(", "));
  });
}

/** @param {(cell: Cell) => void} choose @param {(cell: Cell) => void} point */
export function listen(choose, point) {
  for (const [row, line] of buttons.entries()) {
    for (const [column, button] of line.entries()) {
      button.addEventListener("click", () => choose([row, column]));
      button.addEventListener("pointerenter", () => point([row, column]));
      button.addEventListener("focus", () => {
        for (const other of buttons.flat()) other.tabIndex = other === button ? 0 : -1;
        point([row, column]);
      });
      button.addEventListener("keydown", (event) => {
        const step = STEPS[event.key];
        if (!step || event.altKey || event.metaKey) return;
        event.preventDefault();
        const clamp = (/** @type {number} */ n) => Math.min(Math.max(n, 0), SIZE - 1);
        buttons[clamp(row + step[0])][clamp(column + step[1])].focus();
      });
    }
  }
}
