// "Am I getting better?": recent games against par, their reviews' marks, and the trend.

import { el, range } from "../dom.js";
import { fill, number } from "../site.js";
import { attemptsOf, LOSS, mean, trendOf } from "../state/tallies.js";

const RECENT = 20;
const [WIDTH, LEFT, MARGIN] = [300, 20, 8];

/** @param {FinishedGame[]} games oldest first */
export function progress(games) {
  const recent = games.slice(-RECENT);
  return [
    el("h3", {}, gettext("Recent games")),
    el("p", { id: "trend" }, trend(games)),
    ...againstPar(recent),
    ...(recent.some((game) => game.marks) ? reviews(recent) : []),
  ];
}

/** @param {FinishedGame[]} games */
function trend(games) {
  const { n, change } = trendOf(games) ?? {};
  if (!n) return averages(games);
  const sentence = !change
    ? gettext("No clear change between your last {n} games and the {n} before.")
    : change < 0
      ? gettext(
          "You are getting better: against par, your last {n} games took {change} fewer guesses each than the {n} before.",
        )
      : gettext(
          "Against par, your last {n} games took {change} more guesses each than the {n} before.",
        );
  return fill(sentence, { n, change: number(Math.abs(change ?? 0), 1) });
}

/** @param {FinishedGame[]} games */
const averages = (games) =>
  fill(gettext("Your guesses averaged {guesses}, where par averaged {par}."), {
    guesses: number(mean(games.map(attemptsOf)), 1),
    par: number(mean(games.map((game) => game.rating)), 1),
  });

/** @param {FinishedGame[]} games */
function againstPar(games) {
  const { x, y, chart } = plot(games.length, 105, LOSS, 1);
  const marks = games.flatMap((game, i) => {
    const estimate = Math.round(game.rating); // rounded as on the results screen
    const [par, attempts] = [y(Math.min(estimate, LOSS)), y(attemptsOf(game))];
    return [
      el("svg:path", { class: "stem", d: `M${x(i)} ${par}V${attempts}` }),
      el("svg:path", { class: "par", d: `M${x(i) - 5} ${par}h10` }),
      dot(attemptsOf(game) <= estimate ? "ahead" : "behind", x(i), attempts),
    ];
  });
  const ticks = range(LOSS).map((i) => i + 1);
  return [
    chart(averages(games), ticks, (n) => (n === LOSS ? "×" : `${n}`), marks),
    legend({
      ahead: gettext("Par or better"),
      behind: gettext("Over par"),
      par: gettext("Par"),
    }),
    el(
      "p",
      { class: "quiet" },
      gettext("Lower is better, and the latest game is on the right. A loss counts as seven."),
    ),
  ];
}

/** @param {FinishedGame[]} games */
function reviews(games) {
  const { x, y, chart } = plot(games.length, 60, 99, 0);
  const [skill, luck] = [0, 1].map((which) =>
    Math.round(mean(games.flatMap((game) => game.marks?.[which] ?? []))),
  );
  const names = {
    skill: fill(gettext("Skill, {n} on average"), { n: skill }),
    luck: fill(gettext("Luck, {n} on average"), { n: luck }),
  };
  const dots = games.flatMap(({ marks }, i) =>
    marks ? [dot("luck", x(i), y(marks[1])), dot("skill", x(i), y(marks[0]))] : [],
  );
  return [chart(`${names.skill}. ${names.luck}.`, [0, 50, 99], String, dots), legend(names)];
}

/** A column for each game. @param {number} games @param {number} height @param {number} top @param {number} bottom */
function plot(games, height, top, bottom) {
  const x = (/** @type {number} */ i) => LEFT + ((i + 0.5) / Math.max(games, 10)) * (WIDTH - LEFT);
  const y = (/** @type {number} */ value) =>
    MARGIN + ((top - value) / (top - bottom)) * (height - 2 * MARGIN);
  /** @type {(label: string, ticks: number[], name: (n: number) => string, marks: Node[]) => Node} */
  const chart = (label, ticks, name, marks) =>
    el(
      "svg:svg",
      { class: "chart", viewBox: `0 0 ${WIDTH} ${height}`, role: "img", "aria-label": label },
      ...ticks.flatMap((tick) => [
        el("svg:path", { d: `M${LEFT} ${y(tick)}H${WIDTH}` }),
        el("svg:text", { x: 0, y: y(tick) + 4 }, name(tick)),
      ]),
      ...marks,
    );
  return { x, y, chart };
}

/** @param {string} kind @param {number} cx @param {number} cy */
const dot = (kind, cx, cy) => el("svg:circle", { class: kind, cx, cy, r: 4 });

/** @param {Record<string, string>} names by kind */
const legend = (names) =>
  el(
    "ul",
    { class: "chart-key" },
    ...Object.entries(names).map(([kind, name]) => el("li", { class: kind }, name)),
  );
