// Version adapter: the page's end of a plugin's channel.
import type { ClientConnection } from "../contract/client-shapes.ts";
import { messageOf } from "../runtime/lifetime.ts";
import { type Call, channelOf, ENDPOINT, type Operations } from "../runtime/wire.ts";

export type CallHost = <Op extends keyof Operations>(
  call: Call<Op> & { op: Op },
  options?: Pick<RequestInit, "signal" | "keepalive">,
) => Promise<ReturnType<Operations[Op]>>;

type Connection = ClientConnection & { readonly api?: unknown };
type Route = readonly [channel: string, endpoint: string];

// Browsers refuse a larger request that is to outlive its page.
const KEEPALIVE_BYTES = 60_000;

// DSH's own client cannot keep a request alive, so this speaks its envelope.
async function postAlive([channel, endpoint]: Route, body: string): ReturnType<ClientConnection["rpc"]["call"]> {
  const headers = { "content-type": "application/json" };
  const response = await fetch(`${channel}/${endpoint}`, { method: "POST", headers, body, keepalive: true });
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return (await response.json()).result;
}

/** The page cannot see which way the host serves the channel, so it tries the newer one first. */
export function connect(plugin: string, connectionOf: () => Connection): CallHost {
  const channel = channelOf(plugin);
  const own: Route = [`/${channel}`, ENDPOINT];
  const shared: Route = ["/api", `${channel}/${ENDPOINT}`];
  let working: Route | undefined;

  return async (call, { signal, keepalive } = {}) => {
    const connection = connectionOf();
    const send = async (route: Route): Promise<never> => {
      const envelope = keepalive &&
        JSON.stringify({ type: "client-request", rpcId: plugin, method: route[1], payload: call });
      const result =
        await (envelope && new Blob([envelope]).size < KEEPALIVE_BYTES
          ? postAlive(route, envelope)
          : connection.rpc.call(...route, call, signal ?? undefined));
      if (!result.ok) throw new Error(result.error.message);
      working = route;
      return result.value as never;
    };
    if (working) return await send(working);
    // A DSH that still has `connection.api` is older than routes.
    if (connection.api) return await send(own);
    return await send(shared).catch((error) => {
      if (!/\b40[45]\b/.test(messageOf(error))) throw error;
      return send(own);
    });
  };
}
