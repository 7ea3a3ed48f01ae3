// Export, import and reset, for all word banks at once. Import and reset return a message to show.
import { dateText, fill, gameName, modeName, number, site } from "../site.js";
import { isDated, isFinished, isUnderWay } from "./games.js";
import { blank, merge, pack, unpack } from "./saved-format.js";
import { askToPersist, eraseSetAside, notify, read, update } from "./storage.js";
import { withoutRepeats } from "./tallies.js";

const FORMAT = "fivefold-backup";
const VERSION = 1;
const MAX_BYTES = 20 * 1024 * 1024;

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
  const histories = new Map([...all].filter(([code]) => site.languages.includes(code)));
  const skipped = [...all].filter(([code, saved]) => !histories.has(code) && hasGames(saved));
  const skippedNote = fill(gettext("Left out, since this site has no such game: {codes}."), {
    codes: skipped
      .map(([code]) => code.slice(0, 20))
      .slice(0, 10)
      .join(", "),
  });
  return [
    histories.size ? mergeHistories(histories) : gettext("Nothing was changed."),
    skipped.length ? skippedNote : "",
  ]
    .join(" ")
    .trim();
}

/** @param {Map<string, Saved>} histories */
function mergeHistories(histories) {
  const before = new Map([...histories.keys()].map((code) => [code, { ...read(code) }]));
  const countAll = () => site.languages.reduce((sum, code) => sum + countOf(read(code)), 0);
  const countBefore = countAll();
  const stored = [...histories].every(([code, theirs]) =>
    update((saved) => Object.assign(saved, merge(saved, theirs)), code),
  );
  if (!stored) {
    for (const [code, old] of before) update((saved) => Object.assign(saved, old), code);
    return `${gettext("This browser has no room for these games.")} ${gettext("Nothing was changed.")}`;
  }
  askToPersist();
  notify();
  const n = Math.max(countAll() - countBefore, 0);
  const added = fill(ngettext("Imported {n} new game.", "Imported {n} new games.", n), {
    n: number(n),
  });
  const remarks = [...before].flatMap(([code, old]) =>
    remarksOn(old, histories.get(code) ?? blank(), code),
  );
  if (remarks.length) return [n ? added : "", ...remarks].join(" ").trim();
  return n ? added : gettext("Imported. No finished game in that file was new here.");
}

/** What became of the games that both sides had, and had played differently.
 * @param {Saved} ours @param {Saved} theirs @param {string} bank */
function remarksOn(ours, theirs, bank) {
  const [here, there, now] = [ours, theirs, read(bank)].map((saved) => playsOf(saved, bank));
  const conflicts = [...here].filter(
    ([key, { moves }]) => (there.get(key)?.moves ?? moves) !== moves,
  );
  /** @type {Map<string, string[]>} */
  const namesBySentence = new Map();
  for (const [key, play] of conflicts) {
    const stays = now.get(key)?.moves === play.moves;
    const sentence = sentenceFor(play.isOver, !!there.get(key)?.isOver, stays);
    namesBySentence.set(sentence, [...(namesBySentence.get(sentence) ?? []), play.name()]);
  }
  const remarks = [...namesBySentence].map(([sentence, names]) =>
    fill(sentence, { games: names.slice(0, 10).join("; ") + (names.length > 10 ? "; …" : "") }),
  );
  if (read(bank).earlier?.time !== ours.earlier?.time)
    remarks.push(gettext("Your totals from another game are now those in the file."));
  return remarks;
}

/** @param {boolean} isOverHere @param {boolean} isOverInFile @param {boolean} oursStays */
function sentenceFor(isOverHere, isOverInFile, oursStays) {
  if (isOverHere && oursStays)
    return gettext(
      "The first result stands, so yours stays and the file’s game is left out: {games}.",
    );
  if (isOverHere)
    return gettext(
      "The first result stands, so the file’s earlier one replaced yours for: {games}.",
    );
  if (oursStays)
    return gettext("The file’s game is no further on, so the one under way here stays: {games}.");
  if (isOverInFile)
    return gettext("The file’s game is over, so it replaced the one under way here: {games}.");
  return gettext("The file’s game is further on, so it replaced the one under way here: {games}.");
}

/** Every begun game, of both kinds. @param {Saved} saved @param {string} bank */
function playsOf({ finished, playing, radarScores, radarGames }, bank) {
  /** Another bank numbers its days otherwise. @param {{id: string, mode: Mode}} game */
  const nameOf = (game) =>
    bank === site.language
      ? gameName(game)
      : `/${bank}/ · ${isDated(game) ? dateText(game.id) : modeName(game.mode)}`;
  /** @type {Map<string, {name: () => string, moves: string, isOver: boolean}>} */
  const plays = new Map();
  for (const game of [...playing.filter(isUnderWay), ...finished]) {
    const isOver = isFinished(game);
    plays.set(game.id, { name: () => nameOf(game), moves: `${game.guesses} ${isOver}`, isOver });
  }
  for (const game of [...radarGames.filter(({ moves }) => moves.length), ...radarScores]) {
    const isOver = "score" in game;
    const moves = JSON.stringify(isOver ? game.score : game.moves);
    const name = () => `${gettext("Radar")} ${nameOf(game)}`;
    plays.set(`radar ${game.id}`, { name, moves, isOver });
  }
  return plays;
}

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
const countOf = (saved) => withoutRepeats(saved.finished).length + saved.radarScores.length;

/** @param {Saved} saved */
const hasGames = (saved) =>
  countOf(saved) > 0 || !!saved.earlier || saved.playing.some((game) => game.guesses.length);

/** The histories by bank, or what is wrong with the file.
 * @param {File} file @returns {Promise<Map<string, Saved> | string>} */
async function parse(file) {
  const notABackup = gettext("That file is not a backup of games.");
  const damaged = gettext("That backup is damaged.");
  const tooNew = gettext("That backup is from a newer version of the game.");
  const text = file.size > MAX_BYTES ? "" : await file.text().catch(() => "");
  let data;
  try {
    data = JSON.parse(text);
  } catch {
    return text.includes(FORMAT) ? damaged : notABackup;
  }
  if (data?.format !== FORMAT) return notABackup;
  if (data.version > VERSION) return tooNew;

  const histories = new Map();
  for (const [code, packed] of Object.entries(data.languages ?? {})) {
    const { saved, whole, newer } = unpack(packed);
    if (!whole) return newer ? tooNew : damaged;
    histories.set(code, saved);
  }
  return histories.size ? histories : damaged;
}
