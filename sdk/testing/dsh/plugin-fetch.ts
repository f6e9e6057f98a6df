import { bodyOf, type Call, channelOf, ENDPOINT, pack } from "../../runtime/wire.ts";
import { type Fetcher, postRpc } from "./connection.ts";

/** Calls the channel of a plugin built with Tenon: rc.8's own, else the route under `/api` of later versions. */
export async function callChannel(dsh: Fetcher, plugin: string, call: Call, init?: RequestInit): Promise<Response> {
  const answer = await postRpc(dsh, `/${channelOf(plugin)}`, ENDPOINT, call, init);
  if (answer.status !== 404 && answer.status !== 405) return answer;
  await answer.body?.cancel();
  return await postRpc(dsh, "/api", `${channelOf(plugin)}/${ENDPOINT}`, call, init);
}

/** A `fetch` that goes through a plugin's channel, as its client half does. */
export function pluginFetch(dsh: Fetcher, plugin: string, origin?: string): typeof fetch {
  return async (input, init) => {
    const request = new Request(typeof input === "string" ? new URL(input, "http://plugin") : input, init);
    const { url, method, signal } = request;
    const call = { op: "fetch", url, method, ...await pack(request) } as const;
    const answer = await callChannel(dsh, plugin, call, { signal, headers: origin ? { origin } : {} });
    if (!answer.ok) return answer;
    const { value } = (await answer.json()).result;
    return new Response(bodyOf(value), value);
  };
}
