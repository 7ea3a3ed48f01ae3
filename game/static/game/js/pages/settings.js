// The settings dialog.
import { byId, el, inputById } from "../dom.js";
import { fill, site } from "../site.js";
import { eraseGames, exportGames, importGames } from "../state/backup.js";
import { amend, isUnderWay } from "../state/games.js";
import { notify, onChange, read, setPrefs } from "../state/storage.js";

const SWITCHES = /** @type {const} */ (["hard", "hints", "colorBlind", "inWords"]);
const themes = /** @type {RadioNodeList} */ (
  /** @type {HTMLFormElement} */ (byId("preferences")).elements.namedItem("theme")
);

/** This tab's game, once it has a guess and so has settled whether it is hard. */
const underWay = () => read().playing.find((g) => g.id === history.state?.id && isUnderWay(g));

export function prepare() {
  const { prefs } = read();
  for (const name of SWITCHES) inputById(name).checked = !!prefs[name];
  const begun = site.languages.flatMap((code) => read(code).playing).filter(isUnderWay);
  const game = underWay();
  byId("hard-later").hidden = !prefs.hard || (game?.hard ?? begun.every(({ hard }) => hard));
  byId("hard-still").hidden = prefs.hard || !game?.hard;
  themes.value = prefs.theme;
  applyLook(prefs);
}

/** @param {Event} event */
function save({ target }) {
  const switches = SWITCHES.map((name) => [name, inputById(name).checked]);
  setPrefs({ ...Object.fromEntries(switches), theme: themes.value });
  if (target === byId("hard") && !read().prefs.hard) leaveHardMode();
  else notify();
}

function leaveHardMode() {
  const game = underWay();
  if (game) amend(game, { hard: false });
  notify();
}

/** @param {string} note */
function showNote(note) {
  byId("backup-note").textContent = note;
  byId("backup-note").scrollIntoView({ block: "nearest" });
}

/** Returns a message to show. */
export function downloadGames() {
  const file = exportGames();
  const href = URL.createObjectURL(file);
  el("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return fill(gettext("Your games are in {file}."), { file: file.name });
}

const picker = inputById("backup-file");
byId("preferences").addEventListener("change", save);
byId("hard-off").addEventListener("click", leaveHardMode);
byId("export").addEventListener("click", () => showNote(downloadGames()));
byId("erase").addEventListener("click", () => showNote(eraseGames()));
byId("import").addEventListener("click", () => picker.click());
picker.addEventListener("change", async () => {
  const file = picker.files?.[0];
  if (file) showNote(await importGames(file));
  picker.value = "";
});
byId("settings").addEventListener("close", () => byId("backup-note").replaceChildren());
onChange(prepare);
