// How any word compares with the best opener.
import { byId, el, inputById } from "../game/js/dom.js";
import { fill, inCapitals, isInAlphabet, normalise, WORD_LENGTH } from "../game/js/site.js";
import { messageOf, request } from "../game/js/state/server.js";
import { expected } from "./figures.js";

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
  const { asked, openers, spellings } = await fetchOpeners(word);
  if (!asked) return gettext("No word fits.");
  const figures = fill(gettext("{word} takes {n} guesses on average, and {other} takes {best}."), {
    word: inCapitals(spellings[word] ?? word),
    other: inCapitals(spellings[openers[0].word] ?? openers[0].word),
    n: expected(asked.expectedGuesses, asked.estimated),
    best: expected(openers[0].expectedGuesses, openers[0].estimated),
  });
  const isQuicker =
    asked.expectedGuesses < openers[0].expectedGuesses && asked.estimated && !openers[0].estimated;
  const risk = gettext("But our opener always wins within six guesses, and yours might not.");
  return [figures, ...asked.notes, isQuicker ? risk : ""].join(" ").trim();
}

async function showRating() {
  const holder = el("span", {}, "…"); // a new element, so that a late reply is never shown
  byId("opener-verdict").replaceChildren(holder);
  holder.textContent = await rate(normalise(inputById("opener").value)).catch(messageOf);
}

byId("opener-form").addEventListener("submit", (event) => {
  event.preventDefault();
  showRating();
});
byId("opener").addEventListener("input", () => byId("opener-verdict").replaceChildren());
byId("solver-hard").addEventListener(
  "change",
  () => byId("opener-verdict").textContent && showRating(),
);
