// Export, import and reset, for all word banks at once. The last two return what to say.
import { site } from "../site.js";
import { fill, gameName, number } from "../text.js";
import { merge } from "./merge.js";
import { blank, pack, unpack } from "./saved-format.js";
import { askToPersist, eraseSetAside, notify, read, update } from "./storage.js";

const FORMAT = "fivefold-backup";
const VERSION = 1;
const LARGEST = 20 * 1024 * 1024;

export function exportGames() {
  const languages = Object.fromEntries(site.languages.map((code) => [code, pack(read(code))]));
  const text = JSON.stringify({ format: FORMAT, version: VERSION, languages });
  const name = `fivefold-${new Date().toISOString().slice(0, 10)}.json`;
  return new File([text], name, { type: "application/json" });
}

/** @param {File} file */
export async function importGames(file) {
  const all = await parse(file);
  if (typeof all === "string") return `${all} ${gettext("Nothing was changed.")}`;
  const found = new Map([...all].filter(([code]) => site.languages.includes(code)));
  const left = [...all].filter(([code, saved]) => !found.has(code) && hasGames(saved));
  const lacking = fill(gettext("Left out, since this site has no such game: {codes}."), {
    codes: left
      .map(([code]) => code.slice(0, 20))
      .slice(0, 10)
      .join(", "),
  });
  return [found.size ? take(found) : gettext("Nothing was changed."), left.length ? lacking : ""]
    .join(" ")
    .trim();
}

/** @param {Map<string, Saved>} found */
function take(found) {
  const before = new Map([...found.keys()].map((code) => [code, { ...read(code) }]));
  const countAll = () => site.languages.reduce((sum, code) => sum + countOf(read(code)), 0);
  const had = countAll();
  const stored = [...found].every(([code, theirs]) =>
    update((saved) => Object.assign(saved, merge(saved, theirs)), code),
  );
  if (!stored) {
    for (const [code, old] of before) update((saved) => Object.assign(saved, old), code);
    return `${gettext("This browser has no room for these games.")} ${gettext("Nothing was changed.")}`;
  }
  askToPersist();
  notify();
  const n = countAll() - had;
  const added = fill(ngettext("Imported {n} new game.", "Imported {n} new games.", n), {
    n: number(n),
  });
  const replaced = [...before].flatMap(([code, old]) => replacedIn(old, read(code)));
  if (replaced.length) return `${n ? added : ""} ${replacement(replaced)}`.trim();
  return n ? added : gettext("Imported. No finished game in that file was new here.");
}

/** @param {Saved} old @param {Saved} merged */
function replacedIn(old, merged) {
  const rows = new Map(merged.finished.map(({ id, guesses }) => [id, `${guesses}`]));
  const points = new Map(merged.radarScores.map(({ id, score }) => [id, score]));
  return [
    ...old.finished.filter(({ id, guesses }) => rows.get(id) !== `${guesses}`).map(gameName),
    ...old.radarScores
      .filter(({ id, score }) => points.get(id) !== score)
      .map((game) => `${gettext("Radar")} ${gameName(game)}`),
  ];
}

/** @param {string[]} names */
const replacement = (names) =>
  fill(gettext("The first result stands, so the file’s earlier one replaced yours for: {games}."), {
    games: names.slice(0, 10).join("; ") + (names.length > 10 ? "; …" : ""),
  });

export function eraseGames() {
  eraseSetAside();
  for (const code of site.languages) {
    update((saved) => {
      const { prefs, today, rulesSeen, radarRulesSeen } = saved;
      Object.assign(saved, blank(), { prefs, today, rulesSeen, radarRulesSeen });
    }, code);
  }
  notify();
  return gettext("Your games have been erased.");
}

/** @param {Saved} saved */
const countOf = (saved) => saved.finished.length + saved.radarScores.length;

/** @param {Saved} saved */
const hasGames = (saved) => countOf(saved) > 0 || saved.playing.some((game) => game.guesses.length);

/** The histories by bank, or what is wrong with the file.
 * @param {File} file @returns {Promise<Map<string, Saved> | string>} */
async function parse(file) {
  const foreign = gettext("That file is not a backup of games.");
  const damaged = gettext("That backup is damaged.");
  const tooNew = gettext("That backup is from a newer version of the game.");
  const text = file.size > LARGEST ? "" : await file.text().catch(() => "");
  let data;
  try {
    data = JSON.parse(text);
  } catch {
    return text.includes(FORMAT) ? damaged : foreign;
  }
  if (data?.format !== FORMAT) return foreign;
  if (data.version > VERSION) return tooNew;

  const found = new Map();
  for (const [code, packed] of Object.entries(data.languages ?? {})) {
    const { saved, whole, newer } = unpack(packed);
    if (!whole) return newer ? tooNew : damaged;
    found.set(code, saved);
  }
  return found.size ? found : damaged;
}
