// The service worker. The build puts it at the site's root, below three constants: VERSION;
// FILES, from each path to its integrity hash; ADDRESSES, from a path to the page's URL for it.

const { scope } = registration;
// Other sites, and other copies of this one, can share the origin and its caches.
const PREFIX = `tableside:${scope}:files-`;
const CACHE = PREFIX + VERSION;

// Filed by content, so a file that two versions share is found without being fetched.
const keyOf = (path) => `${scope}${path}?${encodeURIComponent(FILES[path])}`;
const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function obtain(path) {
  for (const cacheName of await ourCaches()) {
    const kept = await caches.match(keyOf(path), { cacheName });
    if (kept) return kept;
  }
  // The page has just downloaded most of these, and the hash shows if a copy is stale.
  const get = (url, cache) => fetch(url, { cache, integrity: FILES[path] });
  return get(ADDRESSES[path] ?? path, "force-cache").catch(() => get(path, "reload"));
}

async function complete() {
  const cache = await caches.open(CACHE);
  const present = new Set((await cache.keys()).map((request) => request.url));
  const missing = Object.keys(FILES).filter((path) => !present.has(new URL(keyOf(path)).href));
  await Promise.all(missing.map(async (path) => cache.put(keyOf(path), await obtain(path))));
}

// One file that fails, or is from another version, fails the install and changes nothing.
addEventListener("install", (event) => event.waitUntil(complete()));

addEventListener("activate", (event) => {
  const tidy = async () => {
    const older = (await ourCaches()).filter((name) => name !== CACHE);
    await Promise.all(older.map((name) => caches.delete(name)));
    await clients.claim();
  };
  event.waitUntil(tidy());
});

addEventListener("message", (event) => {
  if (event.data === "take over") skipWaiting();
  // Refills a cache that the browser, or another site on the origin, has emptied.
  if (event.data === "complete") {
    const reply = (message) => event.ports[0].postMessage(message);
    event.waitUntil(complete().then(() => reply({}), (error) => reply({ error: String(error) })));
  }
});

addEventListener("fetch", (event) => {
  const { request } = event;
  const url = request.url.split(/[?#]/)[0];
  if (request.method !== "GET" || !url.startsWith(scope)) return;
  const name = url.slice(scope.length);
  const path = name === "" || name === "index.html" ? "./" : name;
  if (!Object.hasOwn(FILES, path)) return;
  const kept = caches.match(keyOf(path), { cacheName: CACHE });
  event.respondWith(kept.catch(() => undefined).then((response) => response ?? fetch(request)));
});
