import { readFile } from "node:fs/promises";
import { Hono } from "hono";
import { serveStatic } from "hono/serve-static";

/** Serves a built site on this machine only, below `base`, which starts and ends with a slash. */
export function serveSite(folder: string, port: number, base = "/"): { url: string; stop(): Promise<void> } {
  const files = serveStatic({
    root: folder,
    rewriteRequestPath: (path) => path.slice(base.length - 1).replace(/\/$/, "/index.html"),
    getContent: (path) => readFile(path).catch(() => null),
  });
  const server = Deno.serve({ hostname: "127.0.0.1", port, onListen() {} }, new Hono().get(`${base}*`, files).fetch);
  return { url: `http://127.0.0.1:${server.addr.port}${base}`, stop: () => server.shutdown() };
}
