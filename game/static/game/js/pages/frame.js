// What every page has: the header, its dialogs, and working offline.
import { openDialog } from "../drawing/dialogs.js";
import { banner } from "../drawing/notices.js";
import "./settings.js";
import { openStatistics } from "./statistics.js";

for (const button of document.querySelectorAll("[data-opens]")) {
  const id = button.getAttribute("data-opens") ?? "";
  button.setAttribute("aria-haspopup", "dialog");
  button.addEventListener("click", () => {
    if (id === "statistics") openStatistics();
    openDialog(id);
  });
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
