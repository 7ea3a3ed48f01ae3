// A classic script in old syntax, so that it runs before the first paint, and in any browser.
// It only reads what storage.js owns.
{
  const root = document.documentElement;
  const isRecent =
    "HTMLDialogElement" in window &&
    "findLast" in Array.prototype &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("height", "1dvh");
  if (!isRecent) root.className = "too-old";
  const dark = matchMedia("(prefers-color-scheme: dark)");
  /** @type {Partial<Prefs>} */
  let current = {};
  globalThis.applyLook = (prefs = current) => {
    current = prefs;
    const isDark = prefs.theme === "dark" || (prefs.theme !== "light" && dark.matches);
    root.dataset.theme = isDark ? "dark" : "light";
    root.dataset.palette = prefs.colorBlind ? "marked" : "plain";
  };
  dark.addEventListener("change", () => applyLook());
  try {
    const anyKey = Object.keys(localStorage).find((key) => /^wordle-state-(?!.*-aside-)/.test(key));
    const raw = localStorage[`wordle-state-${root.dataset.bank}`] || localStorage[anyKey || ""];
    applyLook(JSON.parse(raw).prefs);
  } catch (_unreadable) {
    applyLook({});
  }
}
