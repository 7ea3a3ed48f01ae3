// Hands text to the share sheet, the clipboard or, failing those, the player.
import { byId, inputById, toast } from "../dom.js";

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    toast(gettext("Copied"));
  } catch {
    // A page on plain http has no clipboard.
    byId("copy-by-hand").hidden = false;
    inputById("share-text").value = text;
    inputById("share-text").focus();
    inputById("share-text").select();
  }
}

/** @param {string} text */
export async function share(text) {
  try {
    await navigator.share({ text });
  } catch (error) {
    if (!(error instanceof Error && error.name === "AbortError")) await copy(text);
  }
}

/** @param {() => string} text */
export function wireSharing(text) {
  byId("share").addEventListener("click", () => share(text()));
  byId("copy").addEventListener("click", () => copy(text()));
}
