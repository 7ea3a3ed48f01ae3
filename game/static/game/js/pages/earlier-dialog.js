// The dialog in which a player types in their totals from another game.
import { byId, el, openDialog, range } from "../dom.js";
import { fill, MAX_ATTEMPTS, number } from "../site.js";
import { NONE, problemWith, saveEarlier } from "../state/earlier.js";
import { read } from "../state/storage.js";
import { LOSS, sum } from "../state/tallies.js";

const labels = [
  ...range(MAX_ATTEMPTS).map((i) => fill(gettext("Won in {n}"), { n: i + 1 })),
  gettext("Lost"),
  gettext("Current streak"),
  gettext("Longest streak"),
];
const boxes = labels.map(
  () =>
    /** @type {HTMLInputElement} */ (
      el("input", { inputmode: "numeric", autocomplete: "off", placeholder: "0" })
    ),
);
const problem = el("p", { class: "problem", role: "alert" });
const remove = el("button", { class: "button", type: "button" }, gettext("Remove them"));
const dialog = /** @type {HTMLDialogElement} */ (byId("earlier"));
const gamesBrought = () => sum(read().earlier?.histogram ?? []);

/** The button in the statistics that opens the dialog. */
export function earlierButton() {
  const label = gamesBrought()
    ? fill(gettext("Games brought from elsewhere: {n}"), { n: number(gamesBrought()) })
    : gettext("Bring your statistics");
  const button = el("button", { class: "link", id: "open-earlier" }, label);
  button.addEventListener("click", open);
  return el("p", { class: "centred" }, button);
}

function open() {
  const { histogram, streak, longest } = read().earlier ?? NONE;
  for (const [i, value] of [...histogram, streak, longest].entries())
    boxes[i].value = value ? `${value}` : "";
  problem.replaceChildren();
  remove.hidden = !gamesBrought();
  openDialog("earlier");
}

/** A count, which may have its thousands set apart as in 1,024. @param {string} text */
const countIn = (text) =>
  /^\d*$|^\d{1,2}[\s,.]\d{3}$/.test(text.trim()) ? Number(text.replace(/\D/g, "")) : Number.NaN;

/** @param {Omit<Earlier, "time">} totals */
function save(totals) {
  problem.textContent = problemWith(totals);
  if (problem.textContent) return;
  saveEarlier(totals);
  dialog.close();
  byId("open-earlier").focus();
}

const form = el(
  "form",
  {},
  el(
    "p",
    { class: "quiet" },
    gettext(
      "Type in your totals from another word game, without the games that you played here. They count in your figures, but not among your recent games.",
    ),
  ),
  el("div", { class: "totals" }, ...labels.map((label, i) => el("label", {}, label, boxes[i]))),
  problem,
  el(
    "div",
    { class: "buttons" },
    remove,
    el("button", { class: "button primary" }, gettext("Save")),
  ),
);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  const counts = boxes.map((box) => countIn(box.value));
  save({ histogram: counts.slice(0, LOSS), streak: counts[LOSS], longest: counts[LOSS + 1] });
});
remove.addEventListener("click", () => save(NONE));
dialog.append(form);
