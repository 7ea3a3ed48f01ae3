import { site } from "../site.js";

const DAY = 86_400_000;

/** @param {string} date @param {number} days */
export const addDays = (date, days) =>
  new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);

/** @param {string} date */
export const puzzleNumber = (date) => (Date.parse(date) - Date.parse(site.firstDay)) / DAY;
