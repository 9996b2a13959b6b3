// Starts the worker. Its files keep their names from build to build, so the page's query string
// is passed on to get past caches.
importScripts(`worker.js${location.search}`);
// The page names its worker by the digest of the program that was built with it. The browser
// refuses any other, whose answers the page might misread.
const program = fetch(`worker_bg.wasm${location.search}`, { integrity: self.name });
// @ts-expect-error: worker.js declares it
wasm_bindgen({ module_or_path: program }).catch(reportError);
