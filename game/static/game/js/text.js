import { site } from "./site.js";

/**
 * @param {string} sentence with {names} in it
 * @param {Record<string, string | number>} values
 */
export const fill = (sentence, values) =>
  sentence.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/** @param {number} value */
export const number = (value, decimals = 0) =>
  value.toLocaleString(site.interface, {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });

/**
 * @param {string} date such as "2026-01-31", which no time zone may shift
 * @param {Intl.DateTimeFormatOptions} options
 */
export const dateText = (date, options = { day: "numeric", month: "long" }) =>
  new Date(date).toLocaleDateString(site.interface, { ...options, timeZone: "UTC" });

/** @param {number} seconds since 1970 */
export const timeText = (seconds) =>
  new Date(seconds * 1000).toLocaleDateString(site.interface, { dateStyle: "medium" });

/** @param {string} date */
export const puzzleNumber = (date) => (Date.parse(date) - Date.parse(site.firstDay)) / 86_400_000;

/** @param {Mode} mode */
export const modeName = (mode) =>
  ({
    daily: gettext("Daily"),
    archive: gettext("Archive"),
    practice: gettext("Practice"),
    challenge: gettext("Challenge"),
  })[mode];

/** @param {{id: string, mode: Mode}} game */
export const gameName = ({ id, mode }) =>
  mode === "daily" || mode === "archive"
    ? `${fill(gettext("#{n}"), { n: puzzleNumber(id) })} · ${dateText(id)}`
    : modeName(mode);

/** @param {Game} game @param {boolean} isHard */
export const captionOf = (game, isHard) =>
  isHard ? `${gameName(game)} · ${gettext("hard")}` : gameName(game);
