// Starts the worker. Its files keep their names from build to build, so the page's query string
// is passed on to get past caches.
importScripts(`worker.js${location.search}`);
// @ts-expect-error: worker.js declares it
wasm_bindgen({ module_or_path: `worker_bg.wasm${location.search}` }).catch(reportError);
