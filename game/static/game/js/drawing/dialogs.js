// A native modal dialog takes the focus, holds it and gives it back.

import { byId } from "../dom.js";
import { read, update } from "../state/storage.js";

/** @param {string} id */
export function openDialog(id) {
  const dialog = /** @type {HTMLDialogElement} */ (byId(id));
  if (dialog.open) return;
  dialog.showModal();
  dialog.scrollTop = 0;
}

/** Shows the rules on a first visit. @param {"rulesSeen" | "radarRulesSeen"} flag */
export function introduce(flag) {
  const remember = () => read()[flag] || update((saved) => (saved[flag] = true));
  // "close" comes a moment late, and the page may be gone by then.
  for (const type of ["submit", "close"]) byId("rules").addEventListener(type, remember);
  // On iOS a home-screen app has storage of its own, so a regular player starts empty there.
  const isApp = "standalone" in navigator && navigator.standalone;
  byId("own-storage").hidden = !isApp || read()[flag];
  if (!read()[flag]) openDialog("rules");
}

for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (x < left || x > right || y < top || y > bottom)) dialog.close();
  });
}
