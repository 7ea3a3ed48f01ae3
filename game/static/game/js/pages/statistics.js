// The statistics dialog.

import { openReview } from "../../../solver/review.js";
import { byId, el } from "../dom.js";
import { figures, summary } from "../drawing/summary.js";
import { smallBoard } from "../drawing/tiles.js";
import { MAX_ATTEMPTS } from "../site.js";
import { now } from "../state/clock.js";
import { onChange, read } from "../state/storage.js";
import { dailyStreak, isWon, skills } from "../state/tallies.js";
import { fetchToday } from "../state/today.js";
import { fill, modeName, number, timeText } from "../text.js";

const PAGE = 20;
const CHART = { width: 300, height: 90, left: 28, points: 150 };

export async function openStatistics() {
  draw();
  // The daily streak depends on the date, which not every page keeps current.
  if (!(Date.parse(read().today?.nextAt ?? "") > now())) await fetchToday().then(draw, () => {});
}

function draw() {
  const { finished, today } = read();
  const filter = /** @type {HTMLInputElement} */ (document.querySelector("[name=games]:checked"))
    .value;
  const games = finished.filter(
    ({ mode }) => filter === "all" || (mode === "daily") === (filter === "daily"),
  );
  const history = skills(finished);
  const list = el("div");
  listGames(list, games, games.length);
  byId("statistics-body").replaceChildren(
    ...summary(games),
    figures([
      [gettext("Daily streak"), number(today ? dailyStreak(finished, today.date) : 0)],
      [gettext("Skill"), number(history[finished.length], 2)],
    ]),
    ...(finished.length ? [skillChart(history)] : []),
    el(
      "p",
      { class: "quiet" },
      gettext(
        "Skill is how hard a word you would solve in four. Practice words are matched to it.",
      ),
    ),
    el("h3", {}, gettext("Past games")),
    games.length ? list : el("p", { class: "quiet" }, gettext("No finished games yet.")),
  );
}

/** @param {number[]} history */
function skillChart(history) {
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
  const label = fill(gettext("Skill over time: from {first} to {last}"), {
    first: number(history[0], 2),
    last: number(history[history.length - 1], 2),
  });
  return el(
    "svg:svg",
    { class: "skill-chart", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label },
    ...[low, high].flatMap((value) => [
      el("svg:path", { d: `M${left} ${y(value)}H${width}` }),
      el("svg:text", { x: 0, y: y(value) + 4 }, number(value, 1)),
    ]),
    el("svg:polyline", { points: line.join(" ") }),
  );
}

/** Adds a page of the games before `end`, newest first.
 * @param {HTMLElement} list @param {FinishedGame[]} games @param {number} end */
function listGames(list, games, end) {
  const start = Math.max(end - PAGE, 0);
  const page = games.slice(start, end).reverse().map(pastGame);
  list.append(...page);
  if (start) {
    const more = el("button", { class: "link" }, gettext("Show earlier games"));
    more.addEventListener("click", () => {
      more.remove();
      listGames(list, games, start)[0].querySelector("summary")?.focus();
    });
    list.append(more);
  }
  return page;
}

/** @param {FinishedGame} game */
function pastGame(game) {
  const review = el("button", { class: "button" }, gettext("Review"));
  review.addEventListener("click", () => openReview(game));
  return el(
    "details",
    { class: "past-game" },
    el(
      "summary",
      {},
      el("span", {}, `${isWon(game) ? game.guesses.length : "×"}/${MAX_ATTEMPTS}`),
      el("b", {}, game.answer.toUpperCase()),
      " ",
      el("small", {}, `${modeName(game.mode)} · ${timeText(game.time)}`),
    ),
    el("div", {}, smallBoard(game), review),
  );
}

byId("statistics-filter").addEventListener("change", draw);
onChange(() => byId("statistics").hasAttribute("open") && draw());
