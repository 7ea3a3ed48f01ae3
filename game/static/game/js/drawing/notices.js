// What shows over the page: messages and dialogs.

import { byId } from "../dom.js";

let timer = 0;
/** @type {Map<string, string>} */
const standing = new Map();

/** A passing message; an empty one clears the last. @param {string} message */
export function toast(message) {
  clearTimeout(timer);
  byId("toast").textContent = message;
  timer = setTimeout(() => byId("toast").replaceChildren(), 2200 + 50 * message.length);
}

/** A message that stays until its subject gets an empty one.
 * @param {string} subject @param {string} message */
export function banner(subject, message) {
  standing.set(subject, message);
  const text = [...standing.values()].join(" ").trim();
  // A screen reader would read even the same text out again.
  if (byId("banner").textContent !== text) byId("banner").textContent = text;
}

/** For screen readers only. @param {string} message */
export function announce(message) {
  byId("spoken").textContent = message;
}

/** A native modal dialog takes the focus, holds it and gives it back. @param {string} id */
export function openDialog(id) {
  const dialog = /** @type {HTMLDialogElement} */ (byId(id));
  if (dialog.open) return;
  dialog.showModal();
  dialog.scrollTop = 0;
}

for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (x < left || x > right || y < top || y > bottom)) dialog.close();
  });
}
