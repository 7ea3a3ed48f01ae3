// The dialog that reviews a finished game.
import { byId, el, openDialog } from "../game/js/dom.js";
import { fill } from "../game/js/site.js";
import { amend } from "../game/js/state/games.js";
import { messageOf, request } from "../game/js/state/server.js";
import { accountChart } from "./account-chart.js";
import { reviewRow } from "./review-row.js";

/** @typedef {{id?: string, wordId?: number, word?: string, guesses: string[], hard: boolean}} Played */

/** The last review, which the results screen and the dialog both want.
 * @type {{asked: string, reply: Promise<Review>} | undefined} */
let last;

/** Fetches a game's review, and stores its marks with the game. @param {Played} game */
export async function reviewOf({ id, wordId, word, guesses, hard }) {
  const body = { wordId, word, guesses, hardMode: hard };
  const asked = JSON.stringify(body);
  if (last?.asked !== asked) last = { asked, reply: request("api/review", body) };
  const review = await last.reply.catch((error) => {
    last = undefined;
    throw error;
  });
  if (id) amend({ id }, { marks: [review.skill, review.luck] });
  return review;
}

/** @param {Played} game */
export async function openReview(game) {
  // A holder of its own, so that a late reply cannot land in another game's review.
  const holder = el("div", {}, el("p", {}, gettext("Looking at your guesses…")));
  byId("review-body").replaceChildren(holder);
  openDialog("review");
  try {
    holder.replaceChildren(...draw(await reviewOf(game), game.hard));
  } catch (error) {
    const retry = el("button", { class: "button" }, gettext("Try again"));
    retry.addEventListener("click", () => openReview(game));
    holder.replaceChildren(el("p", { class: "problem" }, messageOf(error)), retry);
  }
}

/** @param {Review} review @param {boolean} hard */
function draw(review, hard) {
  const { summary, account, basis, rows, turningPoint, spellings, skill, luck } = review;
  const explanations = [
    gettext(
      "Best play is a program that tries to win in as few guesses as it can. A choice costs the extra guesses that it takes on average, compared with the word that best play would pick. Luck is how much better or worse the colours turned out than you could expect.",
    ),
    fill(
      gettext(
        "As marks out of 99, your skill was {skill} and your luck was {luck}. Average luck is 50.",
      ),
      { skill, luck },
    ),
    hard ? gettext("In hard mode, you are compared only with words that hard mode allows.") : "",
  ];
  return [
    el("p", { class: "verdict" }, summary),
    accountChart(account),
    basis ? el("p", { class: "quiet basis" }, basis) : "",
    el(
      "ol",
      { class: "review" },
      ...rows.map((row, i) => reviewRow(row, i + 1 === turningPoint, spellings)),
    ),
    el(
      "details",
      { class: "review-help" },
      el("summary", {}, gettext("What do the figures mean?")),
      ...explanations.filter(Boolean).map((text) => el("p", { class: "quiet" }, text)),
    ),
  ];
}
