// Keeps the pages that were visited, so that they open with no network. It never answers for the API.

/** @type {any} */
const worker = self;

/** @param {string} address */
function keyOf(address) {
  const { origin, pathname } = new URL(address);
  const live = origin !== location.origin || /^(\/\w+)?\/(api|admin|healthz)\b/.test(pathname);
  return live ? null : pathname;
}

/** @param {Request} request @param {string} key */
async function answer(request, key) {
  const cache = await caches.open(worker.CACHE);
  const kept = await cache.match(key, { ignoreVary: true });
  if (kept && /\.[0-9a-f]{12}\./.test(key)) return kept; // its name holds a hash of its content
  try {
    const response = await fetch(request);
    if (response.ok && !response.redirected) cache.put(key, response.clone());
    return response.status >= 502 && kept ? kept : response;
  } catch {
    return kept ?? Response.error();
  }
}

/** @param {string[]} addresses */
async function keep(addresses) {
  const cache = await caches.open(worker.CACHE);
  for (const key of addresses.map(keyOf)) {
    if (key && !(await cache.match(key, { ignoreVary: true })))
      await cache.add(key).catch(() => {});
  }
}

async function dropOldCaches() {
  for (const name of await caches.keys()) if (name !== worker.CACHE) await caches.delete(name);
}

worker.oninstall = () => worker.skipWaiting();
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(dropOldCaches());
worker.onmessage = (/** @type {any} */ event) => event.waitUntil(keep(event.data));
worker.onfetch = (/** @type {any} */ event) => {
  const key = event.request.method === "GET" && keyOf(event.request.url);
  if (key) event.respondWith(answer(event.request, key));
};
