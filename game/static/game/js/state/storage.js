// The one owner of localStorage. Every change starts from what is stored at that moment, so
// tabs do not overwrite each other.

import { site } from "../site.js";
import { blank, merge, pack, unpack } from "./saved-format.js";

const PREFIX = "wordle-state-";

/** @typedef {{raw: string | null, saved: Saved, unsaved?: boolean, guarded?: boolean}} Slot */
/** @type {Map<string, Slot>} */
const slots = new Map();
/** @type {(() => void)[]} */
const listeners = [];
/** What the player should know: that data was set aside, or that changes are not being stored. */
const problems = { damaged: false, failing: false };
/** @type {(now: typeof problems) => void} */
let problemListener = () => {};

/** @param {typeof problemListener} listener */
export function onStorageProblem(listener) {
  problemListener = listener;
  problemListener(problems);
}

/** @param {Partial<typeof problems>} changes */
const report = (changes) => problemListener(Object.assign(problems, changes));

/** Undefined if storage is blocked, which the first write will say. @param {string} language */
function stored(language) {
  try {
    return localStorage.getItem(PREFIX + language);
  } catch {
    return undefined;
  }
}

/** A first visit to a bank brings the preferences from another. @returns {Saved} */
function firstVisitState() {
  const visited = site.languages.find(stored);
  return visited ? { ...blank(), prefs: { ...read(visited).prefs } } : blank();
}

/** @param {string} language @returns {Slot} */
function slotOf(language) {
  const text = stored(language);
  const old = slots.get(language) ?? { raw: null, saved: text ? blank() : firstVisitState() };
  const raw = text === undefined ? old.raw : text;
  const slot = raw === old.raw ? old : load(language, raw);
  if (slot !== old && old.unsaved)
    Object.assign(slot, { saved: merge(old.saved, slot.saved), unsaved: true });
  slots.set(language, slot);
  return slot;
}

/** @param {string} language @param {string | null} raw @returns {Slot} */
function load(language, raw) {
  if (raw === null) return { raw, saved: blank() };
  let data;
  try {
    data = JSON.parse(raw);
  } catch {
    // Set aside below.
  }
  const { saved, whole } = unpack(data);
  if (whole) return { raw, saved };
  report({ damaged: true });
  // Named by its content, so that it is kept once and replaces nothing. With no room for a
  // copy, the original must not be overwritten.
  const hash = [...raw].reduce((sum, c) => (sum * 31 + c.charCodeAt(0)) >>> 0, 0);
  return { raw, saved, guarded: !put(`${PREFIX}${language}-aside-${hash}`, raw) };
}

/** @param {string} key @param {string} value */
function put(key, value) {
  try {
    localStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

export const read = (language = site.language) => slotOf(language).saved;

/**
 * Returns whether the change was stored. If not, it still holds until the page is closed.
 * @param {(saved: Saved) => void} change
 */
export function update(change, language = site.language) {
  const slot = slotOf(language);
  change(slot.saved);
  const raw = JSON.stringify(pack(slot.saved));
  slot.unsaved = slot.guarded || (raw !== slot.raw && !put(PREFIX + language, raw));
  if (!slot.unsaved) slot.raw = raw;
  report({ failing: [...slots.values()].some(({ unsaved }) => unsaved) });
  return !slot.unsaved;
}

/** Preferences hold for every bank. @param {Partial<Prefs>} changes */
export function setPrefs(changes) {
  const prefs = { ...read().prefs, ...changes };
  for (const language of site.languages) update((saved) => (saved.prefs = prefs), language);
}

/** For changes that the page did not make itself. @param {() => void} listener */
export const onChange = (listener) => listeners.push(listener);

export function notify() {
  for (const listener of listeners) listener();
}

/** Erases the copies of unreadable data, and lets the originals be overwritten. */
export function eraseSetAside() {
  for (const language of site.languages) slotOf(language).guarded = false;
  report({ damaged: false });
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX) && key.includes("-aside-")) localStorage.removeItem(key);
    }
  } catch {
    // Blocked storage holds nothing.
  }
}

/** Asks the browser not to clear our storage when it runs short of space. */
export const askToPersist = () => navigator.storage?.persist?.().catch(() => false);

addEventListener("storage", ({ key }) => (!key || key === PREFIX + site.language) && notify());
addEventListener("pageshow", ({ persisted }) => persisted && notify());
