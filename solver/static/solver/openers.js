// How any word compares with the best opener.
import { byId, el, inputById } from "../game/js/dom.js";
import { inCapitals, isInAlphabet, normalise, WORD_LENGTH } from "../game/js/site.js";
import { messageOf, request } from "../game/js/state/api.js";
import { fill } from "../game/js/text.js";
import { expected } from "./review.js";

/** @param {string} word @returns {Promise<Openers>} */
function fetchOpeners(word) {
  const query = { hardMode: `${inputById("solver-hard").checked}`, word };
  return request(`api/openers?${new URLSearchParams(query)}`);
}

/** @param {string} word */
async function rate(word) {
  if (word.length !== WORD_LENGTH || !isInAlphabet(word)) {
    return gettext("A guess is five letters of this game’s alphabet.");
  }
  const { asked, openers } = await fetchOpeners(word);
  if (!asked) return gettext("No word fits.");
  const figures = fill(gettext("{word}: {n} guesses on average, against {best} at best."), {
    word: inCapitals(word),
    n: expected(asked.expectedGuesses, asked.estimated),
    best: expected(openers[0].expectedGuesses, openers[0].estimated),
  });
  return [figures, ...asked.notes].join(" ");
}

byId("opener-form").addEventListener("submit", async (event) => {
  event.preventDefault();
  const holder = el("span", {}, "…"); // its own, so that a late reply lands nowhere
  byId("opener-verdict").replaceChildren(holder);
  holder.textContent = await rate(normalise(inputById("opener").value)).catch(messageOf);
});
