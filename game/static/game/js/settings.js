import { messageOf } from "./api.js";
import { byId, inputById } from "./dom.js";
import { site } from "./site.js";
import { notify, onChange, read, update } from "./storage.js";

const SWITCHES = /** @type {const} */ (["hard", "hints", "colorBlind"]);
const themes = /** @type {RadioNodeList} */ (
  /** @type {HTMLFormElement} */ (byId("preferences")).elements.namedItem("theme")
);

function draw() {
  const { prefs } = read();
  for (const name of SWITCHES) inputById(name).checked = prefs[name];
  themes.value = prefs.theme;
  applyLook(prefs);
}

function save() {
  const prefs = { ...read().prefs, theme: themes.value };
  for (const name of SWITCHES) prefs[name] = inputById(name).checked;
  // The game page locks the switch while its game is under way.
  const refused = prefs.hard && !read().prefs.hard && byId("hard").hasAttribute("data-locked");
  byId("hard-refusal").textContent = refused
    ? gettext("Hard mode can be switched on only before the first guess.")
    : "";
  prefs.hard &&= !refused;
  for (const language of site.languages) {
    update((saved) => {
      saved.prefs = prefs;
      for (const game of saved.playing) game.hard &&= prefs.hard;
    }, language);
  }
  notify();
}

/** @param {(backup: any) => string | Promise<string>} action returns what to tell the player */
async function withBackup(action) {
  byId("backup-note").textContent = await import("./backup.js").then(action, messageOf);
  byId("backup-note").scrollIntoView({ block: "nearest" });
}

const picker = inputById("backup-file");
byId("preferences").addEventListener("change", save);
byId("export").addEventListener("click", () => withBackup((backup) => backup.exportGames()));
byId("erase").addEventListener("click", () => withBackup((backup) => backup.eraseGames()));
byId("import").addEventListener("click", () => picker.click());
picker.addEventListener("change", async () => {
  const file = picker.files?.[0];
  if (file) await withBackup((backup) => backup.importGames(file));
  picker.value = "";
});
byId("settings").addEventListener("close", () => {
  for (const id of ["backup-note", "hard-refusal"]) byId(id).replaceChildren();
});
onChange(draw);
draw();
