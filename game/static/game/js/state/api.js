import { site } from "../site.js";

const TIMEOUT = 10_000;

/** Its message is fit to show. The status is 0 if no answer came. */
export class ApiError extends Error {
  /** @param {string} message */
  constructor(message, status = 0) {
    super(message);
    this.status = status;
  }
}

/**
 * @param {string} path
 * @param {object} [body] makes it a POST
 * @returns {Promise<any>}
 */
export async function request(path, body, retries = 3) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" } };
  const giveUp = new AbortController(); // iOS 15 has no AbortSignal.timeout
  const timer = setTimeout(() => giveUp.abort(), TIMEOUT);
  let response, reply;
  try {
    response = await fetch(site.root + path, {
      ...(body && { ...post, body: JSON.stringify(body) }),
      signal: giveUp.signal,
    });
    reply = await response.json();
  } catch {
    throw new ApiError(unreachable());
  } finally {
    clearTimeout(timer);
  }
  // A class shares one address, and its reviews take turns.
  if (response.status === 429 && response.headers.get("Retry-After") === "1" && retries) {
    await new Promise((resolve) => setTimeout(resolve, 500 + 1500 * Math.random()));
    return request(path, body, retries - 1);
  }
  if (!response.ok) throw new ApiError(reply?.error ?? unreachable(), response.status);
  return reply;
}

/** What the end of a game told, asked for again. @param {FinishedGame} game @returns {Promise<Reveal>} */
export const revealOf = ({ wordId, answer }) =>
  request("api/guess", { wordId, guess: answer, tryNo: 1, again: true });

const unreachable = () => gettext("Could not reach the server. Please try again.");

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof ApiError ? error.message : unreachable());

/** @param {unknown} error */
export const isRefusal = (error) => error instanceof ApiError && [400, 404].includes(error.status);
