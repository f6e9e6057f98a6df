// Version adapter: DSH's fenced way from the page to the host.
import type { HostConnection } from "../contract/host-shapes.ts";
import type { Undo } from "../runtime/lifetime.ts";
import { ENDPOINT } from "../runtime/wire.ts";

interface RouteConnection {
  readonly fetch?: {
    register?(route: {
      path: string;
      methods: string[];
      requestBody: "buffered";
      fetch(request: Request): Promise<Response>;
    }): unknown;
  };
}

/** Serves a channel: by a route from DSH 0.1.5 on, where `rpc.handle` still exists but throws. */
export function serveChannel(
  connection: HostConnection & RouteConnection,
  channel: string,
  answer: (payload: unknown, signal: AbortSignal) => Promise<unknown>,
): Undo {
  // DSH accepts only its own error codes, so every answer is a success and ours travel inside it.
  const result = async (payload: unknown, signal: AbortSignal) =>
    ({ ok: true, value: await answer(payload, signal) }) as const;
  const registration = typeof connection.fetch?.register === "function"
    ? connection.fetch.register({
      path: `/api/${channel}/${ENDPOINT}`,
      methods: ["POST"],
      requestBody: "buffered",
      async fetch(request) {
        const { rpcId, payload } = await request.json();
        return Response.json({ type: "server-response", rpcId, result: await result(payload, request.signal) });
      },
    })
    // The same callers as DSH's own `/api`: this machine, and the hosts that the user has declared trusted.
    : connection.rpc.handle(`/${channel}`, (_, payload, signal) => result(payload, signal), {
      authority: "trusted-host",
    });
  return () => typeof registration === "function" ? registration() : undefined;
}
