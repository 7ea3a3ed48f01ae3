// Hands text to the share sheet, the clipboard or, failing those, the player.
import { byId, inputById, toast } from "../dom.js";

/** Returns whether it was copied. @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    toast(gettext("Copied"));
    return true;
  } catch {
    // A page on plain http has no clipboard, and one in a frame may be refused it.
    byId("copy-by-hand").hidden = false;
    inputById("share-text").value = text;
    inputById("share-text").focus();
    inputById("share-text").select();
    return false;
  }
}

/** Returns whether it was shared or copied. @param {string} text */
export async function share(text) {
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    const isCancelled = error instanceof Error && error.name === "AbortError";
    return !isCancelled && copy(text);
  }
}
