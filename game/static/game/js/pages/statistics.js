// The statistics dialog.

import { byId, el } from "../dom.js";
import { progress } from "../drawing/progress.js";
import { figures, summary } from "../drawing/summary.js";
import { number } from "../site.js";
import { isUnderWay } from "../state/games.js";
import { fetchToday, knownToday } from "../state/server.js";
import { onChange, read } from "../state/storage.js";
import { dailyStreak, summarise, withoutRepeats } from "../state/tallies.js";
import { earlierButton } from "./earlier-dialog.js";
import { listGames, openGame } from "./past-games.js";

const charts = el("div", { id: "progress-charts" });

export function prepare() {
  draw();
  // The daily streak depends on the date, which not every page keeps current.
  if (!knownToday()) fetchToday().then(draw, () => {});
}

const selectedMode = () =>
  /** @type {HTMLInputElement} */ (document.querySelector("[name=games]:checked")).value;

/** @template {Game} T @param {T[]} games */
const ofSelectedMode = (games) =>
  selectedMode() === "all" ? games : games.filter(({ mode }) => mode === selectedMode());

function drawProgress() {
  const games = ofSelectedMode(withoutRepeats(read().finished));
  charts.replaceChildren(...(games.length ? progress(games) : []));
}

function draw() {
  const { finished, playing, earlier, today } = read();
  const counted = ["all", "daily"].includes(selectedMode()) ? earlier : null;
  const games = ofSelectedMode(withoutRepeats(finished));
  const begun = ofSelectedMode(playing.filter(isUnderWay));
  const { played, meanAttempts } = summarise(games, counted);
  drawProgress();
  const list = el("div");
  listGames(list, games, games.length);
  byId("statistics-body").replaceChildren(
    ...summary(games, counted),
    figures([
      [gettext("Daily streak"), number(dailyStreak(finished, earlier, today?.date).current)],
      [gettext("Average guesses"), played ? number(meanAttempts, 2) : "–"],
    ]),
    earlierButton(),
    charts,
    ...(begun.length ? [el("h3", {}, gettext("Under way")), ...begun.map(openGame)] : []),
    el("h3", {}, gettext("Past games")),
    games.length ? list : el("p", { class: "quiet" }, gettext("No finished games yet.")),
  );
}

byId("statistics-filter").addEventListener("change", draw);
onChange(() => byId("statistics").hasAttribute("open") && draw());
byId("review").addEventListener("close", drawProgress); // it has just given a game its marks
