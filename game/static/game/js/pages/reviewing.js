// Opens the game review. Its code and styles load only now.

import { byId, el } from "../dom.js";
import { openDialog } from "../drawing/dialogs.js";
import { messageOf } from "../state/api.js";

const { reviewScript = "", reviewStyle = "" } = document.body.dataset;
const style = el("link", { rel: "stylesheet", href: reviewStyle });

/** @param {FinishedGame} game */
export async function openReview(game) {
  // A holder of its own, so that a late reply cannot land in another game's review.
  const holder = el("div", {}, el("p", {}, gettext("Looking at your guesses…")));
  byId("review-body").replaceChildren(holder);
  openDialog("review");
  if (!style.isConnected) document.head.append(style);
  try {
    holder.replaceChildren(...(await (await import(reviewScript)).review(game)));
  } catch (error) {
    holder.replaceChildren(el("p", { class: "problem" }, messageOf(error)));
  }
}
