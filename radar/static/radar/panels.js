// The radar, the score and the ending.

import { byId, el, withWords } from "../game/js/dom.js";
import { capitalise, fill, linkTo, modeName, puzzleNumber, site } from "../game/js/site.js";
import { read } from "../game/js/state/storage.js";
import { liveMarks, placeName } from "./grid.js";

export const WORDS = 6;
/** @type {Record<string, string>} */
const TIERS = { Good: gettext("Good"), Great: gettext("Great"), Fantastic: gettext("Fantastic") };
const pointer = el("i", { class: "pointer", hidden: "" });

/** @param {number} n */
const points = (n) => fill(ngettext("{n} point", "{n} points", n), { n });

/** Shows on the radar where the player is on the board. @param {Cell} cell */
export function point([row, column]) {
  pointer.hidden = false;
  pointer.style.setProperty("--row", `${row}`);
  pointer.style.setProperty("--column", `${column}`);
}

/** @param {RadarGame} game */
export function drawPanels(game) {
  const { view } = game;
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
      el("li", {}, el("b", {}, capitalise(word)), ` ${base}+${bonus}`),
    ),
  );
  const wrong = game.moves
    .flatMap((move) => ("guess" in move ? [move.guess] : []))
    .filter((guess) => !view.found.some(({ word }) => word === guess));
  byId("wrong").replaceChildren(
    wrong.length
      ? withWords(gettext("Not on the board: {words}"), capitalise(wrong.join(", ")))
      : "",
  );
  byId("progress").textContent = fill(gettext("Found {n} of 6"), { n: view.found.length });
  byId("points").textContent = points(view.score);

  byId("ending").hidden = !view.over;
  byId("tier").textContent = TIERS[view.tier ?? ""] ?? gettext("Nice try");
  byId("final").textContent = points(view.score);
  byId("reason").textContent = whyItEnded(game);
  byId("scope").hidden = view.over;
  const words = (view.layout ?? [])
    .filter(({ word }) => !view.found.some((found) => found.word === word))
    .map(({ word }) => capitalise(word))
    .join(", ");
  byId("words").replaceChildren(words && withWords(gettext("Still hidden: {words}"), words));
}

/** @param {RadarGame} game */
function whyItEnded({ moves, view }) {
  if (view.found.length === WORDS) return gettext("You found all six words.");
  return moves.some((move) => "giveUp" in move)
    ? gettext("You gave up.")
    : gettext("Every letter is uncovered, and no guess is left.");
}

/** @param {RadarGame} game */
const nameOf = ({ mode, id }) =>
  mode === "daily" ? fill(gettext("#{n}"), { n: puzzleNumber(id) }) : modeName(mode);

/** @param {RadarGame} game */
export const linkOf = ({ mode, boardId }) =>
  linkTo(mode === "daily" ? "radar?today" : `radar?board=${boardId}`);

/** Tells how it went, and nothing of the words or where they lie. @param {RadarGame} game */
export function shareText(game) {
  const { found, score, tier } = game.view;
  const squares = "🟩".repeat(found.length) + "⬜".repeat(Math.max(WORDS - found.length, 0));
  const outcome = [points(score), TIERS[tier ?? ""]].filter(Boolean).join(" · ");
  return [
    `${site.name} ${gettext("Radar")} · ${nameOf(game)}`,
    read().prefs.inWords
      ? fill(gettext("Found {n} of 6"), { n: found.length })
      : `${squares} ${found.length}/${WORDS}`,
    outcome,
    linkOf(game),
  ].join("\n");
}
