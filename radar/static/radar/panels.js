// The radar, the score, the ending and the best scores.

import { byId, el } from "../game/js/dom.js";
import { linkTo } from "../game/js/site.js";
import { puzzleNumber } from "../game/js/state/dates.js";
import { fill, modeName, timeText } from "../game/js/text.js";
import { liveMarks, placeName } from "./grid.js";

const WORDS = 6;
const BEST_SHOWN = 10;
/** @type {Record<string, string>} */
const TIERS = { Good: gettext("Good"), Great: gettext("Great"), Fantastic: gettext("Fantastic") };
const pointer = el("i", { class: "pointer", hidden: "" });

/** @param {number} n */
const points = (n) => fill(ngettext("{n} point", "{n} points", n), { n });

/** @param {string} tag @param {(string | number)[]} cells */
const tableRow = (tag, cells) => el("tr", {}, ...cells.map((cell) => el(tag, {}, `${cell}`)));

/** Shows on the radar where the player is on the board. @param {Cell} cell */
export function point([row, column]) {
  pointer.hidden = false;
  pointer.style.setProperty("--row", `${row}`);
  pointer.style.setProperty("--column", `${column}`);
}

/** @param {RadarView} view */
export function drawPanels(view) {
  const { ends, starts } = liveMarks(view);
  /** @param {Cell[]} cells @param {string} look */
  const marks = (cells, look) =>
    cells.map(([row, column]) => el("i", { class: look, "--row": row, "--column": column }));
  const label = [
    ends.length
      ? fill(gettext("Radar. Words end at: {places}."), { places: ends.map(placeName).join("; ") })
      : gettext("Radar"),
    starts.length
      ? fill(gettext("Words start at: {places}."), { places: starts.map(placeName).join("; ") })
      : "",
  ];
  byId("scope").replaceChildren(...marks(ends, "pulse"), ...marks(starts, "start"), pointer);
  byId("scope").setAttribute("aria-label", label.join(" "));

  byId("found").replaceChildren(
    ...view.found.map(({ word, base, bonus }) =>
      tableRow("td", [word.toUpperCase(), base, bonus, base + bonus]),
    ),
  );
  byId("progress").textContent = fill(gettext("Found {n} of 6"), { n: view.found.length });
  byId("points").textContent = `${view.score}`;

  byId("ending").hidden = !view.over;
  byId("tier").textContent =
    TIERS[view.tier ?? ""] ?? gettext("Nice try! Every board is practice for the next.");
  byId("final").textContent = points(view.score);
  const words = (view.layout ?? []).map(({ word }) => word.toUpperCase()).join(", ");
  byId("words").textContent = fill(gettext("The words: {words}"), { words });
}

/** @param {RadarScore[]} scores */
export function drawBest(scores) {
  const best = [...scores]
    .sort((a, b) => b.score - a.score || a.time - b.time)
    .slice(0, BEST_SHOWN);
  const head = tableRow("th", [
    gettext("Date"),
    gettext("Board"),
    gettext("Words"),
    gettext("Points"),
  ]);
  const rows = best.map((s) =>
    tableRow("td", [timeText(s.time), modeName(s.mode), `${s.found}/${WORDS}`, s.score]),
  );
  byId("best-body").replaceChildren(
    best.length
      ? el("table", {}, el("thead", {}, head), el("tbody", {}, ...rows))
      : el("p", { class: "quiet" }, gettext("No finished games yet.")),
  );
}

/** @param {RadarGame} game */
export const nameOf = ({ mode, id }) =>
  mode === "daily" ? fill(gettext("#{n}"), { n: puzzleNumber(id) }) : modeName(mode);

/** @param {RadarGame} game */
export const linkOf = ({ mode, boardId }) =>
  linkTo(mode === "daily" ? "radar" : `radar?board=${boardId}`);

/** Tells how it went, and nothing of the words or where they lie. @param {RadarGame} game */
export function shareText(game) {
  const { found, score, tier } = game.view;
  const squares = "🟩".repeat(found.length) + "⬜".repeat(Math.max(WORDS - found.length, 0));
  const outcome = [points(score), TIERS[tier ?? ""]].filter(Boolean).join(" · ");
  return [
    `Fivefold ${gettext("Radar")} · ${nameOf(game)}`,
    `${squares} ${found.length}/${WORDS}`,
    outcome,
    linkOf(game),
  ].join("\n");
}
