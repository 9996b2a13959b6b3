// Keeps one whole release for offline play. scripts/finish-build puts RELEASE and FILES, each
// file's name and digest, in front of this.

/** @type {ServiceWorkerGlobalScope} */
// @ts-expect-error: the compiler takes this for any worker
const scope = self;
/** @type {[string, Record<string, string>]} */
// @ts-expect-error: declared by the build
const [release, files] = [RELEASE, FILES];

// All of one owner's GitHub Pages projects share an origin.
const PREFIX = `baize:${scope.registration.scope}:`;

scope.addEventListener("install", (event) => {
  // The digests make the install fail, not mix, if a cache on the way serves another release.
  const requests = Object.entries(files).map(
    ([name, integrity]) => new Request(name, { cache: "no-cache", integrity }),
  );
  event.waitUntil(caches.open(PREFIX + release).then((cache) => cache.addAll(requests)));
});

scope.addEventListener("message", () => scope.skipWaiting());

scope.addEventListener("activate", (event) => {
  const tidy = async () => {
    // The release before this one stays, for tabs that still run it.
    const others = (await caches.keys()).filter(
      (it) => it.startsWith(PREFIX) && it !== PREFIX + release,
    );
    await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
    await scope.clients.claim();
  };
  event.waitUntil(tidy());
});

scope.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  const name = url.href.slice(scope.registration.scope.length).split(/[?#]/)[0] || "index.html";
  // What a page loads late carries its release as the query.
  const kept = async (/** @type {string} */ wanted) =>
    (await caches.has(PREFIX + wanted))
      ? caches.match(name, { cacheName: PREFIX + wanted })
      : undefined;
  const respond = async () => {
    const own = name === "index.html" ? undefined : await kept(url.search.slice(1));
    const response = own ?? (await kept(release));
    // A new response takes the request's address, query and all, which the worker passes on.
    return response ? new Response(response.body, response) : fetch(event.request);
  };
  event.respondWith(respond());
});
