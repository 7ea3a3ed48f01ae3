// A classic script, so that it runs before the first paint. It only reads what storage.js owns.
{
  const root = document.documentElement;
  const dark = matchMedia("(prefers-color-scheme: dark)");
  /** @type {Partial<Prefs>} */
  let chosen = {};
  globalThis.applyLook = (prefs = chosen) => {
    chosen = prefs;
    const isDark = prefs.theme === "dark" || (prefs.theme !== "light" && dark.matches);
    root.dataset.theme = isDark ? "dark" : "light";
    root.dataset.palette = prefs.colorBlind ? "marked" : "plain";
  };
  dark.addEventListener("change", () => applyLook());
  try {
    applyLook(JSON.parse(localStorage[`wordle-state-${root.lang}`]).prefs);
  } catch {
    applyLook({});
  }
}
