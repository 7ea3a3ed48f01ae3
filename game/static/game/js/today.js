import { request } from "./api.js";
import { follow } from "./clock.js";
import { update } from "./storage.js";

/** Asks the server which day it is, and remembers that. @param {() => void} onNewDay */
export async function fetchToday(onNewDay = () => {}) {
  /** @type {Daily} */
  const today = await request("api/daily");
  follow(today, onNewDay);
  update((saved) => (saved.today = today));
  return today;
}
