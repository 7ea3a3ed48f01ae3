// Radar's own statistics.

import { byId, el } from "../game/js/dom.js";
import { figures } from "../game/js/drawing/summary.js";
import { dateText, modeName, number, timeText } from "../game/js/site.js";
import { runsOfDays } from "../game/js/state/tallies.js";
import { WORDS } from "./panels.js";

const BEST_SHOWN = 10;

/** @param {string} tag @param {(string | number)[]} cells */
const tableRow = (tag, cells) => el("tr", {}, ...cells.map((cell) => el(tag, {}, `${cell}`)));

/** A daily board has its own day, whenever it was finished. @param {RadarScore} score */
const dayOf = ({ id, mode, time }) =>
  mode === "daily" ? dateText(id, { dateStyle: "medium" }) : timeText(time);

/** Days in a row on which the daily board was finished with a word found.
 * @param {RadarScore[]} scores @param {string} [today] */
export function radarStreak(scores, today) {
  const days = scores.filter(({ mode }) => mode === "daily");
  return runsOfDays(new Map(days.map(({ id, found }) => [id, found > 0])), today);
}

/** @param {RadarScore[]} scores @param {string} [today] */
export function drawScores(scores, today) {
  const best = [...scores]
    .sort((a, b) => b.score - a.score || a.time - b.time)
    .slice(0, BEST_SHOWN);
  const head = [gettext("Date"), gettext("Board"), gettext("Words"), gettext("Points")];
  const rows = best.map((s) =>
    tableRow("td", [dayOf(s), modeName(s.mode), `${s.found}/${WORDS}`, s.score]),
  );
  const { current, longest } = radarStreak(scores, today);
  const total = scores.reduce((sum, { score }) => sum + score, 0);
  byId("best-body").replaceChildren(
    figures([
      [gettext("Daily streak"), number(current)],
      [gettext("Best daily streak"), number(longest)],
      [gettext("Played"), number(scores.length)],
      [gettext("Mean points"), number(total / (scores.length || 1), 1)],
    ]),
    el("h3", {}, gettext("Best scores")),
    best.length
      ? el("table", {}, el("thead", {}, tableRow("th", head)), el("tbody", {}, ...rows))
      : el("p", { class: "quiet" }, gettext("No finished games yet.")),
  );
}
