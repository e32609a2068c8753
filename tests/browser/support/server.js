// A plain static server on a free local port.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

/** SITE may name another build, such as an earlier release's, to measure beside this one. */
export const DIST = process.env.SITE ?? fileURLToPath(new URL("../../../dist", import.meta.url));

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/** Changing the result's `root` deploys another folder, `isDown` drops every connection, and `gzipped`, a Map, compresses and
 * allows caching, as a real host does. */
export async function serve(prefix = "/a/b/") {
  const site = { root: DIST, isDown: false, missed: [] };
  const server = createServer(async (request, response) => {
    if (site.isDown) return response.destroy();
    const { pathname } = new URL(request.url, "http://localhost");
    const file = pathname.slice(prefix.length) || "index.html";
    const body = pathname.startsWith(prefix) && (await readFile(join(site.root, file)).catch(() => null));
    if (!body) site.missed.push(pathname);
    if (body && site.gzipped) {
      if (!site.gzipped.has(file)) site.gzipped.set(file, gzipSync(body, { level: 9 }));
      response.setHeader("content-encoding", "gzip");
    }
    const caching = site.gzipped ? "max-age=600" : "no-cache";
    response.writeHead(body ? 200 : 404, {
      "content-type": TYPES[extname(file)] ?? "text/plain",
      "cache-control": caching,
    });
    response.end(site.gzipped?.get(file) || body || "Not found");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.url = `http://127.0.0.1:${server.address().port}${prefix}`;
  site.close = () => server.close().closeAllConnections();
  return site;
}
