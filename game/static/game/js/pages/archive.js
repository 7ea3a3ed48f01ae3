// The archive page: a calendar of past days.
import { banner, byId, el, range } from "../dom.js";
import { dateText, site } from "../site.js";
import { isUnderWay, isWon } from "../state/games.js";
import { addDays, fetchToday, messageOf, onWake } from "../state/server.js";
import { onChange, read } from "../state/storage.js";

const A_MONDAY = "2024-01-01";
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };
/** @type {Record<string, string>} */
const OUTCOMES = {
  won: gettext("won"),
  lost: gettext("lost"),
  started: gettext("started"),
  new: gettext("not played"),
};
const dayName = new Intl.DateTimeFormat(site.interface, { dateStyle: "long", timeZone: "UTC" });
let drawn = "";

/** @type {Record<string, number>} */
const pastDays = JSON.parse(byId("past-days").textContent ?? "");

/** @param {Game} game */
function outcomeOf(game) {
  if (isUnderWay(game)) return "started";
  return isWon(game) ? "won" : "lost";
}

function draw() {
  const { today, playing, finished } = read();
  if (!today) return;
  /** @type {Map<string, string>} */
  const outcomes = new Map();
  const begun = [...playing.filter(isUnderWay), ...finished];
  // A challenge becomes the game of any past day that had its word.
  const challenges = new Map(begun.filter((g) => g.mode === "challenge").map((g) => [g.wordId, g]));
  for (const [date, wordId] of Object.entries(pastDays)) {
    const challenge = challenges.get(wordId);
    if (challenge) outcomes.set(date, outcomeOf(challenge));
  }
  for (const game of begun) outcomes.set(game.id, outcomeOf(game));
  // Drawing again would drop the focus, so it is done only after a visible change.
  const signature = today.date + [...outcomes];
  if (signature === drawn) return;
  drawn = signature;

  /** @type {Map<string, HTMLElement[]>} */
  const months = new Map();
  for (let date = site.firstDay; date <= today.date; date = addDays(date, 1)) {
    const first = `${date.slice(0, 8)}01`;
    months.set(first, [
      ...(months.get(first) ?? []),
      day(date, outcomes.get(date) ?? "new", today.date),
    ]);
  }
  byId("calendar").replaceChildren(
    ...[...months].reverse().map(([first, days]) => month(first, days)),
  );
}

/** @param {string} date @param {string} outcome @param {string} today */
function day(date, outcome, today) {
  const attributes = {
    class: "day",
    href: `${site.root}?date=${date}`,
    "data-date": date,
    "data-outcome": outcome,
    "aria-label": `${dayName.format(new Date(date))}, ${OUTCOMES[outcome]}`,
    ...(date === today && { "aria-current": "date" }),
  };
  return el("a", attributes, `${Number(date.slice(8))}`);
}

/** @param {string} first @param {HTMLElement[]} days */
function month(first, days) {
  const weekdays = range(7).map((n) =>
    el("small", { "aria-hidden": "true" }, dateText(addDays(A_MONDAY, n), { weekday: "short" })),
  );
  days[0].style.gridColumnStart = `${new Date(days[0].dataset.date ?? first).getUTCDay() || 7}`;
  const title = `${dateText(first, { month: "long" })} ${first.slice(0, 4)}`;
  return el(
    "section",
    {},
    el("h2", {}, title),
    el("div", { class: "month" }, ...weekdays, ...days),
  );
}

async function refresh() {
  banner("opening", await fetchToday(refresh).then(() => "", messageOf));
  draw();
}

byId("calendar").addEventListener("keydown", (event) => {
  const date = /** @type {HTMLElement} */ (event.target).dataset.date;
  if (!date || !STEPS[event.key] || event.altKey || event.metaKey) return;
  event.preventDefault();
  const next = document.querySelector(`[data-date="${addDays(date, STEPS[event.key])}"]`);
  if (next instanceof HTMLElement) next.focus();
});
onChange(draw);
onWake(refresh);
draw(); // at once, so that Back finds its place
refresh();
