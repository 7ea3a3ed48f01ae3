// Draws the server's advice.
import { byId, el } from "../game/js/dom.js";
import { fill, number, site, tileText, withFinalForm } from "../game/js/site.js";
import { expected } from "./figures.js";

/** @param {string} message @param {"plain" | "problem" | "retry" | "review"} kind */
export function drawMessage(message, kind = "plain") {
  byId("total").textContent = message;
  byId("total").classList.toggle("problem", kind === "problem" || kind === "retry");
  byId("ask-again").hidden = kind !== "retry";
  byId("review-rows").hidden = kind !== "review";
  byId("details").hidden = true;
}

/** @param {Advice} advice @param {"opening" | "playing" | "over"} stage */
export function drawAdvice(advice, stage) {
  const { total, answers, candidates, likely, plausible, alternatives, letterFrequencies } = advice;
  const spell = (/** @type {string} */ word) => advice.spellings[word] ?? word;
  const chip = (/** @type {string} */ word) =>
    el("button", { "data-word": word }, withFinalForm(spell(word)));
  drawMessage(headline(advice));
  byId("details").hidden = false;
  byId("opener-part").hidden = stage !== "opening";
  byId("likely-part").hidden = stage === "opening";
  byId("next").hidden = stage === "over";
  byId("last-word").hidden = stage !== "over";
  byId("next-label").textContent =
    stage === "opening" ? gettext("Best openers") : gettext("Try next");
  byId("alternatives").replaceChildren(
    ...alternatives.map((choice, place) => alternative(choice, place, spell(choice.word))),
  );
  byId("likely-title").hidden = !likely.length;
  byId("likely").replaceChildren(...likely.map(chip), answers > likely.length ? "…" : "");
  const others = answers || plausible.length ? plausible : candidates.slice(0, 20);
  byId("plausible-part").hidden = !others.length || answers > likely.length;
  byId("plausible").replaceChildren(...others.map(chip));
  byId("letters").replaceChildren(
    ...letterFrequencies.map(({ letter, count }) =>
      el(
        "li",
        { "--share": count / letterFrequencies[0].count },
        el("b", {}, tileText(letter)),
        el("i"),
        el("span", {}, number(count)),
      ),
    ),
  );
  byId("all-that-fit").hidden = site.acceptsMore;
  byId("candidates-title").textContent = fill(gettext("All that fit, rare words too: {n}"), {
    n: number(total),
  });
  byId("candidates").replaceChildren(
    ...candidates.map((word) => el("li", {}, withFinalForm(spell(word)))),
    ...(candidates.length < total ? [el("li", {}, "…")] : []),
  );
}

/** @param {Advice} advice */
function headline({ total, answers }) {
  if (total === 1 && !site.acceptsMore) return gettext("Only one word fits");
  const sentence = answers
    ? ngettext("{n} likely answer", "{n} likely answers", answers)
    : ngettext("{n} word fits", "{n} words fit", total);
  return fill(sentence, { n: number(answers || total) });
}

/** @param {ValuedWord} choice @param {number} place @param {string} spelling */
function alternative({ word, expectedGuesses, estimated }, place, spelling) {
  const first = { class: "button primary", id: "suggestion" };
  const n = expected(expectedGuesses, estimated);
  const note = fill(gettext("{n} guesses on average"), { n });
  return el(
    "li",
    {},
    el(
      "button",
      { "data-word": word, translate: "no", ...(place ? { class: "button" } : first) },
      tileText(spelling),
    ),
    el("span", { class: "quiet" }, note),
  );
}
