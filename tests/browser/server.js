// Serves a build under a sub-path, gzipped and with its 404.html, as GitHub Pages does.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const DIST = process.env.BAIZE_DIST ?? fileURLToPath(new URL("../../dist", import.meta.url));
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".ftl": "text/plain; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** Starts on a free port. Setting `folder` on the result deploys another build. */
export async function serve(folder = DIST, subPath = "/some/sub-path/") {
  const zipped = new Map();
  const site = { folder };
  const server = createServer(async (request, response) => {
    async function send(status, name) {
      const file = join(site.folder, name);
      if (!zipped.has(file)) zipped.set(file, gzipSync(await readFile(file)));
      const type = TYPES[extname(file)] ?? "text/plain";
      response.writeHead(status, { "content-type": type, "content-encoding": "gzip" });
      response.end(zipped.get(file));
    }
    const { pathname } = new URL(request.url, "http://localhost");
    if (!pathname.startsWith(subPath)) return response.writeHead(404).end();
    await send(200, pathname.slice(subPath.length) || "index.html")
      .catch(() => send(404, "404.html"))
      .catch(() => response.writeHead(404).end());
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site.url = `http://127.0.0.1:${server.address().port}${subPath}`;
  site.close = () => {
    server.close();
    server.closeAllConnections();
  };
  return site;
}
