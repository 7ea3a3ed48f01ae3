// Draws the server's advice.
import { byId, el } from "../game/js/dom.js";
import { fill, number } from "../game/js/text.js";

/** @param {string} message */
export function drawMessage(message, isProblem = true) {
  byId("total").textContent = message;
  byId("total").classList.toggle("problem", isProblem);
  byId("details").hidden = true;
}

/** @param {Advice} advice @param {boolean} isOpening */
export function drawAdvice(advice, isOpening) {
  const { total, candidates, likely, suggestion, letterFrequencies, emptiedBy } = advice;
  if (!total) {
    const message = gettext("No word fits. Row {n} rules out the last ones: check its colours.");
    drawMessage(emptiedBy ? fill(message, { n: emptiedBy }) : gettext("No word fits."));
    return;
  }
  drawMessage(fill(ngettext("{n} word fits", "{n} words fit", total), { n: number(total) }), false);
  byId("details").hidden = false;
  byId("next-label").textContent = isOpening ? gettext("Best opener:") : gettext("Try next:");
  byId("suggestion").textContent = byId("suggestion").dataset.word = suggestion ?? "";
  byId("likely-part").hidden = !likely.length;
  byId("likely").replaceChildren(
    ...likely.map((word) => el("button", { "data-word": word }, word)),
  );
  byId("letters").replaceChildren(
    ...letterFrequencies.map(({ letter, count }) =>
      el(
        "li",
        { "--share": count / letterFrequencies[0].count },
        el("b", {}, letter),
        el("i"),
        el("span", {}, number(count)),
      ),
    ),
  );
  byId("candidates-title").textContent =
    candidates.length < total
      ? fill(gettext("The first {n}, alphabetically"), { n: candidates.length })
      : gettext("All that fit");
  byId("candidates").replaceChildren(...candidates.map((word) => el("li", {}, word)));
}
