// Safari erases a site's storage after a week without a visit, unless it is on the home screen.
import { byId, el, toast } from "../dom.js";
import { read, setPrefs } from "../state/storage.js";
import { downloadGames } from "./settings.js";

const WORTH_KEEPING = 5; // games
const isApp = "standalone" in navigator && navigator.standalone;
const isAtRisk = navigator.vendor.startsWith("Apple") && !isApp;

/** Shows it once there is a history to lose, until the player has answered it. */
export function drawSafariNotice() {
  const { prefs, finished, earlier } = read();
  const hasHistory = finished.length >= WORTH_KEEPING || earlier?.histogram.some(Boolean);
  byId("safari-notice").hidden = !isAtRisk || !hasHistory || !!prefs.knowsOfSafari;
}

/** @param {string} label @param {() => void} [action] */
function answer(label, action) {
  const button = el("button", { class: "button" }, label);
  button.addEventListener("click", () => {
    action?.();
    setPrefs({ knowsOfSafari: true });
    drawSafariNotice();
  });
  return button;
}

byId("safari-notice").append(
  el(
    "p",
    {},
    gettext(
      "This browser may erase your games if you stay away for a week. Export them now and then to keep a copy.",
    ),
  ),
  el(
    "div",
    { class: "buttons" },
    answer(gettext("Export"), () => toast(downloadGames())),
    answer(gettext("Got it")),
  ),
);
