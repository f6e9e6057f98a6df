import { bodyOf, channelOf, ENDPOINT, pack } from "../../runtime/wire.ts";
import type { Connection } from "./connection.ts";

/** A `fetch` that goes through a plugin's channel, as its client half does. */
export function pluginFetch(connection: () => Connection, plugin: string, origin?: string): typeof fetch {
  return async (input, init) => {
    const request = new Request(typeof input === "string" ? new URL(input, "http://plugin") : input, init);
    const { url, method, signal } = request;
    const payload = { op: "fetch", url, method, ...await pack(request) };
    const answer = await connection().post(`/${channelOf(plugin)}`, ENDPOINT, payload, {
      signal,
      headers: origin ? { origin } : {},
    });
    if (!answer.ok) return answer;
    const { value } = (await answer.json()).result;
    return new Response(bodyOf(value), value);
  };
}
