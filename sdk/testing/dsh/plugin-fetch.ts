import type { Connection } from "./connection.ts";

/** A `fetch` that goes through a plugin's channel, as its client half does. */
export function pluginFetch(connection: () => Connection, plugin: string, origin?: string): typeof fetch {
  return async (input, init) => {
    const request = new Request(typeof input === "string" ? new URL(input, "http://plugin") : input, init);
    const { url, method, headers, signal } = request;
    const payload = { url, method, headers: [...headers], body: await request.text() || undefined };
    const answer = await connection().post(`/${plugin}`, "fetch", payload, {
      signal,
      headers: origin ? { origin } : {},
    });
    if (!answer.ok) return answer;
    const { value } = (await answer.json()).result;
    return new Response(value.body || null, value);
  };
}
