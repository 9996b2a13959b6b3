// Keeps whole releases for offline play. The finish-build program puts RELEASE and FILES, each
// file's name and digest, in front of this.

/** @type {ServiceWorkerGlobalScope} */
// @ts-expect-error: the compiler takes this for any worker
const scope = self;
/** @type {[string, Record<string, string>]} */
// @ts-expect-error: declared by the build
const [release, files] = [RELEASE, FILES];

// All of one owner's GitHub Pages projects share an origin.
const PREFIX = `baize:${scope.registration.scope}:`;

/** @param {string} url */
const nameOf = (url) =>
  url.startsWith(scope.registration.scope)
    ? url.slice(scope.registration.scope.length).split(/[?#]/)[0] || "index.html"
    : url;

/**
 * The digest makes it fail, not mix, if the site or a cache on the way serves another release.
 * @param {string} name
 */
const request = (name) => new Request(name, { cache: "no-cache", integrity: files[name] });

/** In the form that `fetch` checks. @param {Response} response */
async function digest(response) {
  const bytes = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(bytes)))}`;
}

const cacheNames = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** Another release's copy of a file, if it has not changed since. @param {string} name */
async function unchangedCopy(name) {
  for (const cacheName of await cacheNames()) {
    const copy = await caches.match(name, { cacheName });
    if (copy && (await digest(copy.clone())) === files[name]) return copy;
  }
}

/**
 * Adds whatever this release's cache lacks, and fetches only what no other release has. Any page of
 * the origin may have deleted the cache.
 */
async function fill() {
  const cache = await caches.open(PREFIX + release);
  const held = (await cache.keys()).map((it) => nameOf(it.url));
  const missing = Object.keys(files).filter((name) => !held.includes(name));
  if (missing.length === 0) return;
  // One small file tells whether the site still has this release.
  await fetch(request("release.txt"));
  // A copy that cannot be read is fetched instead.
  const copies = await Promise.all(missing.map((name) => unchangedCopy(name).catch(() => {})));
  await cache.addAll(missing.filter((_, place) => !copies[place]).map(request));
  await Promise.all(copies.map((copy, place) => copy && cache.put(missing[place], copy)));
}

/** @type {Promise<void> | undefined} */
let refilling;

function refill() {
  refilling ??= fill()
    .catch(() => {})
    .finally(() => {
      refilling = undefined;
    });
  return refilling;
}

scope.addEventListener("install", (event) => event.waitUntil(fill()));

scope.addEventListener("message", () => scope.skipWaiting());

/** Deletes the earlier releases that no tab runs. Each tab holds a lock named as its cache is. */
async function tidy() {
  const { held = [] } = await scope.navigator.locks.query();
  const claims = held.filter((lock) => lock.name?.startsWith(PREFIX));
  const windows = await scope.clients.matchAll({ includeUncontrolled: true });
  const tabs = windows.filter((it) => nameOf(it.url) === "index.html");
  // A tab without a lock is still loading, or runs the first release, and may need any of them.
  if (claims.length < tabs.length) return;
  const names = await cacheNames();
  const earlier = names.slice(0, Math.max(0, names.indexOf(PREFIX + release)));
  const unused = earlier.filter((name) => !claims.some((lock) => lock.name === name));
  await Promise.all(unused.map((name) => caches.delete(name)));
}

scope.addEventListener("activate", (event) => {
  event.waitUntil(Promise.allSettled([tidy(), scope.clients.claim()]));
});

scope.addEventListener("fetch", (event) => {
  // A live table asks the site itself for the time.
  if (event.request.method === "HEAD") return;
  const url = new URL(event.request.url);
  const name = nameOf(url.href);
  // What a page loads late carries its release as the query.
  const kept = async (/** @type {string} */ wanted) =>
    (await caches.has(PREFIX + wanted))
      ? caches.match(name, { cacheName: PREFIX + wanted })
      : undefined;
  // If this release's files are lost for good, those of the next may be waiting.
  const offline = async () =>
    (await caches.match(name)) ??
    (event.request.mode === "navigate" ? await caches.match("404.html") : undefined) ??
    Response.error();
  const respond = async () => {
    const own = name === "index.html" ? undefined : await kept(url.search.slice(1));
    const response = own ?? (await kept(release));
    if (name === "index.html" || (name in files && !response)) event.waitUntil(refill());
    // A new response takes the request's address, query and all, which the worker passes on.
    if (response) return new Response(response.body, response);
    return fetch(event.request).catch(offline);
  };
  event.respondWith(respond());
});
