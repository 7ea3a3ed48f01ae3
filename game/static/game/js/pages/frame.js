// What every page has: the header, what loads later, and working offline.
import { banner, byId, openDialog } from "../dom.js";
import { site } from "../site.js";
import { onStorageProblem, read, update } from "../state/storage.js";

/**
 * Wraps an import that the first screen does not need. It runs when called, or after page load,
 * so an open tab never needs a file that an upgrade has since replaced.
 * @template T
 * @param {() => Promise<T>} load
 */
export function lazyImport(load) {
  addEventListener("load", () => setTimeout(() => load().catch(() => {})));
  return () =>
    load().catch((error) => {
      // Browsers remember a failed import until the next load.
      banner("scripts", gettext("Part of this page did not load. Your game is saved: reload it."));
      throw error;
    });
}

/** Shows the rules on a first visit. @param {"rulesSeen" | "radarRulesSeen"} flag */
export function showRulesOnce(flag) {
  const remember = () => read()[flag] || update((saved) => (saved[flag] = true));
  // "close" comes a moment late, and the page may be gone by then.
  for (const type of ["submit", "close"]) byId("rules").addEventListener(type, remember);
  // On iOS a home-screen app has storage of its own, so a regular player starts empty there.
  const isApp = "standalone" in navigator && navigator.standalone;
  byId("own-storage").hidden = !isApp || read()[flag];
  if (!read()[flag]) openDialog("rules");
}

/** @type {Record<string, () => Promise<{prepare: () => void}>>} */
const DIALOG_SCRIPTS = {
  settings: lazyImport(() => import("./settings.js")),
  statistics: lazyImport(() => import("./statistics.js")),
};

for (const button of document.querySelectorAll("[data-opens]")) {
  const id = button.getAttribute("data-opens") ?? "";
  button.setAttribute("aria-haspopup", "dialog");
  button.addEventListener("click", async () => {
    if (id in DIALOG_SCRIPTS) {
      const script = await DIALOG_SCRIPTS[id]().catch(() => {});
      if (!script) return;
      script.prepare();
    }
    openDialog(id);
  });
}

// A link to another bank keeps the date. It cannot keep a challenge or a board, so a banner says so.
const LEFT_A_PUZZLE = "#left-a-puzzle";
for (const link of document.querySelectorAll("a[hreflang]")) {
  if (window !== top) link.setAttribute("target", "_blank"); // that bank may refuse a frame
  link.addEventListener("click", () => {
    const query = new URLSearchParams(location.search);
    Object.assign(link, {
      search: query.has("date") ? location.search : "",
      hash: query.has("challenge") || query.has("board") ? LEFT_A_PUZZLE : "",
    });
  });
}
if (location.hash === LEFT_A_PUZZLE)
  banner("link", gettext("That puzzle belongs to the other game. Go back to return to it."));

// A tap may put something else under the finger, which the second of a double tap must not press.
const DOUBLE_TAP = { time: 450, finger: 25, mouse: 2 }; // milliseconds and pixels
let last = { time: -Infinity, x: 0, y: 0, control: /** @type {Element | null} */ (null) };
let isStrayTap = false;

/** @param {PointerEvent} event */
function noteTap(event) {
  const { timeStamp: time, x, y } = event;
  const target = /** @type {Element} */ (event.target);
  const control =
    target.closest("#keyboard, #grid") ?? target.closest("a, button, label") ?? target;
  const reach = event.pointerType === "mouse" ? DOUBLE_TAP.mouse : DOUBLE_TAP.finger;
  const isNear = time - last.time < DOUBLE_TAP.time && Math.hypot(x - last.x, y - last.y) < reach;
  isStrayTap = isNear && control !== last.control;
  if (isStrayTap) event.stopPropagation();
  else last = { time, x, y, control };
}

/** @param {MouseEvent} click */
function dropStrayClick(click) {
  if (!isStrayTap || !click.detail) return; // one from a keyboard has no detail
  click.preventDefault();
  click.stopPropagation();
}
addEventListener("pointerdown", noteTap, { capture: true });
addEventListener("click", dropStrayClick, { capture: true });

// The rules lead with the way to another bank, if the browser prefers that one's language.
const offers = [...document.querySelectorAll("#switch a")];
for (const [language] of navigator.languages.map((tag) => tag.toLowerCase().split("-"))) {
  if (language === site.wordLanguage || language === site.interface) break;
  const link = offers.find((a) => a.getAttribute("data-language") === language);
  link?.removeAttribute("hidden");
  if (link) break;
}

onStorageProblem(({ damaged, failing }) => {
  const setAside = gettext("Some saved data could not be read, and was set aside.");
  const notSaving = gettext("This browser is not saving your games. You can still play.");
  banner("damage", damaged ? setAside : "");
  banner("storage", failing ? notSaving : "");
});

function showConnection() {
  const message = gettext(
    "You are offline. Your game is saved, and goes on when the network is back.",
  );
  banner("network", navigator.onLine ? "" : message);
}
for (const type of ["online", "offline"]) addEventListener(type, showConnection);
showConnection();

addEventListener("load", async () => {
  for (const link of document.querySelectorAll("link[data-href]"))
    link.setAttribute("href", link.getAttribute("data-href") ?? "");
  try {
    await navigator.serviceWorker.register("/service-worker.js");
    // The worker starts too late to see this page load, so it is told what to keep.
    (await navigator.serviceWorker.ready).active?.postMessage([location.href]);
  } catch {
    // There is none on plain http, or where storage is blocked.
  }
});
