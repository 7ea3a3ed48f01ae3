// The solver's rows live in the address, so that reload, Back and a shared link all keep them.
import { isInAlphabet, MAX_ATTEMPTS, normalise } from "../game/js/site.js";

/** @returns {{rows: SolverRow[], hard: boolean | null}} */
export function readAddress() {
  const query = new URLSearchParams(location.search);
  const matches = [...(query.get("rows") ?? "").normalize().matchAll(/(\p{L}{5})\.([gyx]{5})/giu)];
  const rows = matches
    .map(([, guess, marks]) => ({ guess: normalise(guess), result: [...marks.toLowerCase()] }))
    .filter(({ guess }) => isInAlphabet(guess));
  return { rows: rows.slice(0, MAX_ATTEMPTS), hard: query.has("rows") ? query.has("hard") : null };
}

/** @param {SolverRow[]} rows @param {boolean} hard */
export function writeAddress(rows, hard) {
  const text = rows.map(({ guess, result }) => `${guess}.${result.join("")}`).join("-");
  const query = rows.length || hard ? `?rows=${text}${hard ? "&hard" : ""}` : "";
  history.replaceState(null, "", location.pathname + query);
}
