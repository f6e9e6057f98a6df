import type { Helper } from "../../testing/dsh/helper.ts";

/** Has DSH print its pages' errors, so that they reach the terminal. */
export const PAGE_ERRORS: Helper = {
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
  }`,
};
