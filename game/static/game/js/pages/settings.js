// The settings dialog.
import { byId, el, inputById } from "../dom.js";
import { fill, site } from "../site.js";
import { eraseGames, exportGames, importGames } from "../state/backup.js";
import { amend, isUnderWay } from "../state/games.js";
import { notify, onChange, read, update } from "../state/storage.js";

const SWITCHES = /** @type {const} */ (["hints", "colorBlind", "inWords"]);
const themes = /** @type {RadioNodeList} */ (
  /** @type {HTMLFormElement} */ (byId("preferences")).elements.namedItem("theme")
);

/** While this tab's game is under way, the hard-mode switch stands for that game. */
const underWay = () => read().playing.find((g) => g.id === history.state?.id && isUnderWay(g));

export function prepare() {
  const { prefs } = read();
  for (const name of SWITCHES) inputById(name).checked = !!prefs[name];
  inputById("hard").checked = underWay()?.hard ?? prefs.hard;
  const begun = site.languages.flatMap((code) => read(code).playing).filter(isUnderWay);
  byId("hard-later").hidden = !prefs.hard || begun.every((game) => game.hard);
  themes.value = prefs.theme;
  applyLook(prefs);
}

/** @param {Event} event */
function save({ target }) {
  const prefs = { ...read().prefs, theme: themes.value };
  for (const name of SWITCHES) prefs[name] = inputById(name).checked;
  const isHardSwitch = target === byId("hard");
  const refused = isHardSwitch && underWay() && inputById("hard").checked;
  byId("hard-refusal").textContent = refused
    ? gettext("Hard mode can be switched on only before the first guess.")
    : "";
  if (isHardSwitch && !refused) prefs.hard = inputById("hard").checked;
  for (const language of site.languages) update((saved) => (saved.prefs = prefs), language);
  const game = underWay();
  if (game && isHardSwitch && !refused) amend(game, { hard: false });
  notify();
}

/** @param {string} note */
function showNote(note) {
  byId("backup-note").textContent = note;
  byId("backup-note").scrollIntoView({ block: "nearest" });
}

/** @param {File} file */
function download(file) {
  const href = URL.createObjectURL(file);
  el("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  showNote(fill(gettext("Your games are in {file}."), { file: file.name }));
}

const picker = inputById("backup-file");
byId("preferences").addEventListener("change", save);
byId("export").addEventListener("click", () => download(exportGames()));
byId("erase").addEventListener("click", () => showNote(eraseGames()));
byId("import").addEventListener("click", () => picker.click());
picker.addEventListener("change", async () => {
  const file = picker.files?.[0];
  if (file) showNote(await importGames(file));
  picker.value = "";
});
byId("settings").addEventListener("close", () => {
  for (const id of ["backup-note", "hard-refusal"]) byId(id).replaceChildren();
});
onChange(prepare);
