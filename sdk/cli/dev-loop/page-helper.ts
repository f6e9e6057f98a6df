import type { Helper } from "../../testing/dsh/helper.ts";

/**
 * Has DSH print its pages' errors, so that they reach the terminal. It also reloads a page that has missed an edit:
 * DSH swaps a client half only while it is connected, and not one that changed during a restart.
 */
export const PAGE_HELPER: Helper = {
  name: "tenon-dev",
  // Another site cannot send this header without a preflight, which nothing here answers.
  route: `(ctx, request, response) => {
    if (!request.headers["x-tenon-dev"]) return response.writeHead(403).end();
    let text = "";
    request.setEncoding("utf8").on("data", (chunk) => text = (text + chunk).slice(0, 8000)).on("end", () => {
      console.error("In the page: " + text.replace(/[^\\P{Cc}\\n]/gu, " "));
      response.end();
    });
  }`,
  client: `() => {
    const send = (...parts) => {
      const body = parts.map((part) => part?.stack ?? String(part)).join(" ");
      fetch("/tenon-dev", { method: "POST", headers: { "x-tenon-dev": "1" }, body }).catch(() => {});
    };
    const log = console.error;
    console.error = (...parts) => (log(...parts), send(...parts));
    addEventListener("error", (event) => send(event.error ?? event.message));
    addEventListener("unhandledrejection", (event) => send(event.reason));

    let revisions;
    new EventSource("/plugins/events").onmessage = ({ data }) => {
      const { type, graph, id, rev } = JSON.parse(data);
      if (type === "rebuilt") revisions?.set(id, rev);
      if (type !== "graph") return;
      revisions ??= new Map(graph.entries.map(({ id, rev }) => [id, rev]));
      if (graph.entries.some(({ id, rev }) => revisions.get(id) !== rev)) location.reload();
    };
  }`,
};
