// Keeps the pages that were visited, so that they open with no network. It never answers for the API.

/** @type {any} */
const worker = self;
const CACHE = `fivefold-${worker.VERSION}`;
const NETWORK_TIMEOUT = 2500; // milliseconds, after which the cached page is used

/** Its name holds a hash of its content. @param {string} key */
const isHashed = (key) => /\.[0-9a-f]{12}\./.test(key);

/** @param {string} address */
function keyOf(address) {
  const { origin, pathname } = new URL(address);
  const live =
    origin !== location.origin || /^(\/[\w-]+)?\/(api|admin|healthz)(\/|$)/.test(pathname);
  return live ? null : pathname;
}

/** A page of another version would name scripts that this cache lacks.
 * @param {string} key @param {Response} response */
async function put(key, response) {
  if (!response.ok || response.redirected) return;
  const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
  if (isPage && !(await response.clone().text()).includes(worker.VERSION)) return;
  await (await caches.open(CACHE)).put(key, response);
}

/** @param {string} key */
const findCached = (key) => caches.match(key, { cacheName: CACHE, ignoreVary: true });

/** @param {Request} request @param {string} key */
async function respond(request, key) {
  const cached = await findCached(key);
  if (cached && isHashed(key)) return cached;
  const fresh = fetch(request).then(
    (response) => {
      put(key, response.clone()).catch(() => {});
      return response.status >= 502 && cached ? cached : response;
    },
    () => cached ?? Response.error(),
  );
  if (!cached) return fresh;
  return Promise.race([
    fresh,
    new Promise((resolve) => setTimeout(resolve, NETWORK_TIMEOUT, cached)),
  ]);
}

/** @param {string | null} key */
async function ensureCached(key) {
  if (!key || (await findCached(key))) return;
  const response = await fetch(key);
  if (!response.ok && response.status !== 404) throw new Error(`${key}: ${response.status}`);
  await put(key, response);
}

const oldCaches = async () => (await caches.keys()).filter((name) => name !== CACHE);

/** If any of this fails, the old worker and its cache stay in charge. */
async function install() {
  await Promise.all(worker.FILES.map(ensureCached));
  for (const name of await oldCaches()) {
    const keys = (await (await caches.open(name)).keys()).map(({ url }) => keyOf(url));
    await Promise.all(keys.filter((key) => key && !isHashed(key)).map(ensureCached));
  }
  await worker.skipWaiting();
}

const activate = async () => Promise.all((await oldCaches()).map((name) => caches.delete(name)));

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onmessage = (/** @type {any} */ event) =>
  event.waitUntil(Promise.allSettled(event.data.map(keyOf).map(ensureCached)));
worker.onfetch = (/** @type {any} */ event) => {
  const key = event.request.method === "GET" && keyOf(event.request.url);
  if (key) event.respondWith(respond(event.request, key));
};
