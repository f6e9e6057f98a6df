import { randomUUID } from "node:crypto";

/** Calls a running DSH over HTTP, as its page does. */
export class Connection {
  /** The scheme, host and port. */
  readonly origin: string;
  readonly #cookie: string;

  private constructor(origin: string, cookie: string) {
    this.origin = origin;
    this.#cookie = cookie;
  }

  /** Visits the address that DSH printed. From 0.1.2 it ends in a token, which that visit trades for a cookie. */
  static async open(address: string): Promise<Connection> {
    const response = await fetch(address, { redirect: "manual" });
    await response.body?.cancel();
    if (response.status >= 400) throw new Error(`Cannot open DSH's page: status is ${response.status}`);
    const cookie = response.headers.getSetCookie().map((line) => line.split(";")[0]).join("; ");
    return new Connection(new URL(address).origin, cookie);
  }

  /** A request to a path of DSH, logged in. */
  fetch(path: string, init: RequestInit = {}): Promise<Response> {
    const headers = new Headers(init.headers);
    if (this.#cookie) headers.set("cookie", this.#cookie);
    return fetch(new URL(path, this.origin), { ...init, headers });
  }

  /** Calls DSH's own API, and gives the value or throws the error. */
  async call<T>(method: string, payload: unknown = {}): Promise<T> {
    const response = await postRpc(this, "/api", method, payload);
    if (!response.ok) throw new Error(`Cannot call ${method}: HTTP ${response.status} ${await response.text()}`);
    const { result } = await response.json();
    if (result.ok) return result.value;
    throw new Error(`DSH refused ${method}: ${result.error.message}`, { cause: result.error });
  }
}

/** Something that requests DSH's paths. */
export type Fetcher = Pick<Connection, "fetch">;

/** Posts DSH's RPC envelope, and gives the raw answer. */
export function postRpc(
  dsh: Fetcher,
  channel: string,
  method: string,
  payload: unknown,
  init: RequestInit = {},
): Promise<Response> {
  const headers = new Headers(init.headers);
  headers.set("content-type", "application/json");
  const body = JSON.stringify({ type: "client-request", rpcId: randomUUID(), method, payload });
  return dsh.fetch(`${channel}/${method}`, { ...init, method: "POST", headers, body });
}
