// The statistics dialog.

import { byId, el } from "../dom.js";
import { figures, summary } from "../drawing/summary.js";
import { fetchToday, knownToday } from "../state/clock.js";
import { isUnderWay } from "../state/games.js";
import { onChange, read } from "../state/storage.js";
import { counted, dailyStreak, levels } from "../state/tallies.js";
import { fill, number } from "../text.js";
import { listGames, openGame } from "./past-games.js";

const CHART = { width: 300, height: 90, left: 28, points: 150 };

export function prepare() {
  draw();
  // The daily streak depends on the date, which not every page keeps current.
  if (!knownToday()) fetchToday().then(draw, () => {});
}

function draw() {
  const { finished, playing, today } = read();
  const filter = /** @type {HTMLInputElement} */ (document.querySelector("[name=games]:checked"))
    .value;
  const isShown = (/** @type {Game} */ { mode }) => filter === "all" || mode === filter;
  const games = counted(finished).filter(isShown);
  const begun = playing.filter(isUnderWay).filter(isShown);
  const history = levels(counted(finished));
  const list = el("div");
  listGames(list, games, games.length);
  byId("statistics-body").replaceChildren(
    ...summary(games),
    figures([
      [gettext("Daily streak"), number(dailyStreak(finished, today?.date).current)],
      [gettext("Level"), number(history[history.length - 1], 2)],
    ]),
    ...(finished.length ? [levelChart(history)] : []),
    el(
      "p",
      { class: "quiet" },
      gettext(
        "Your level is how hard a word you would solve in four. Practice words are matched to it.",
      ),
    ),
    ...(begun.length ? [el("h3", {}, gettext("Under way")), ...begun.map(openGame)] : []),
    el("h3", {}, gettext("Past games")),
    games.length ? list : el("p", { class: "quiet" }, gettext("No finished games yet.")),
  );
}

/** @param {number[]} history */
function levelChart(history) {
  const { width, height, left, points } = CHART;
  const stride = Math.ceil(history.length / points);
  const values = history.filter((_, i) => (history.length - 1 - i) % stride === 0);
  const [low, high] = [
    Math.floor(Math.min(...values) - 0.01),
    Math.ceil(Math.max(...values) + 0.01),
  ];
  const y = (/** @type {number} */ value) => 8 + ((high - value) / (high - low)) * (height - 16);
  const line = values.map(
    (value, i) => `${left + (i / (values.length - 1)) * (width - left - 2)},${y(value)}`,
  );
  const label = fill(gettext("Level over time: from {first} to {last}"), {
    first: number(history[0], 2),
    last: number(history[history.length - 1], 2),
  });
  return el(
    "svg:svg",
    { class: "level-chart", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label },
    ...[low, high].flatMap((value) => [
      el("svg:path", { d: `M${left} ${y(value)}H${width}` }),
      el("svg:text", { x: 0, y: y(value) + 4 }, number(value, 1)),
    ]),
    el("svg:polyline", { points: line.join(" ") }),
  );
}

byId("statistics-filter").addEventListener("change", draw);
onChange(() => byId("statistics").hasAttribute("open") && draw());
