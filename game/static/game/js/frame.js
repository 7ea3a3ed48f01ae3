// What every page has: the header, its dialogs, and working offline.
import { messageOf } from "./api.js";
import { openDialog } from "./dialogs.js";
import { banner, toast } from "./notices.js";
import "./settings.js";

/** @param {string} id */
async function open(id) {
  try {
    if (id === "statistics") (await import("./statistics.js")).openStatistics();
    openDialog(id);
  } catch (error) {
    toast(messageOf(error));
  }
}

for (const button of document.querySelectorAll("[data-opens]")) {
  button.setAttribute("aria-haspopup", "dialog");
  button.addEventListener("click", () => open(button.getAttribute("data-opens") ?? ""));
}

// A past day is the same page in the other language. A challenge or a board is not.
for (const link of document.querySelectorAll("a[hreflang]")) {
  link.addEventListener("click", () => {
    const keeps = new URLSearchParams(location.search).has("date");
    /** @type {HTMLAnchorElement} */ (link).search = keeps ? location.search : "";
  });
}

function showConnection() {
  const message = gettext(
    "You are offline. Your game is saved, and goes on when the network is back.",
  );
  banner("network", navigator.onLine ? "" : message);
}
for (const type of ["online", "offline"]) addEventListener(type, showConnection);
showConnection();

// The worker starts too late to see this page load, so it is told what to keep.
addEventListener("load", async () => {
  await navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
  const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
  (await navigator.serviceWorker?.ready)?.active?.postMessage([location.href, ...loaded]);
});
