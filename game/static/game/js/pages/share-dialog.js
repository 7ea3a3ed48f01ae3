// The dialog in which a result is shared, copied or turned into a challenge.
import { byId, inputById, openDialog } from "../dom.js";
import { isFinished, latest } from "../state/games.js";
import { challengeText, resultText } from "../state/share-text.js";
import { read, setPrefs } from "../state/storage.js";
import { copy, share } from "./sharing.js";

/** @type {Game} */
let game;
/** @type {number | undefined} */
let par;

/** @param {Game} finished @param {number | undefined} itsPar */
export function openSharing(finished, itsPar) {
  game = finished;
  par = itsPar;
  inputById("with-marks").checked = !read().prefs.sharesNoMarks;
  drawPreview();
  openDialog("sharing");
}

function drawPreview() {
  const stored = latest(game); // its marks may have come since the results were drawn
  const skill = isFinished(stored) ? stored.marks?.[0] : undefined;
  const marks = read().prefs.sharesNoMarks ? {} : { par, skill };
  byId("share-preview").textContent = resultText(game, marks);
  byId("copy-by-hand").hidden = true;
}

/** @param {string} id @param {() => Promise<boolean>} send */
function closeAfter(id, send) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("sharing"));
  byId(id).addEventListener("click", async () => (await send()) && dialog.close());
}

const previewed = () => byId("share-preview").textContent ?? "";
closeAfter("share", () => share(previewed()));
closeAfter("copy", () => copy(previewed()));
closeAfter("challenge", () => share(challengeText(game)));
byId("with-marks").addEventListener("change", () => {
  setPrefs({ sharesNoMarks: !inputById("with-marks").checked });
  drawPreview();
});
// With no share sheet, sharing is copying.
byId("share").hidden = !navigator.share;
byId("copy").classList.toggle("primary", !navigator.share);
