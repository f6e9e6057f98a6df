import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { after, describe, it } from "node:test";
import { Connection } from "./connection.ts";

describe("the login token of later versions", () => {
  // A stand-in for what is documented of 0.1.2 on: no such DSH can be installed here.
  const server = createServer(({ url, headers }, response) => {
    if (url === "/?token=secret") response.writeHead(303, { location: "/", "set-cookie": "dsh=in; HttpOnly; Path=/" });
    else if (headers.cookie !== "dsh=in") response.writeHead(401);
    else response.write(JSON.stringify({ result: { ok: true, value: url } }));
    response.end();
  });
  after(() => server.close().closeAllConnections());

  it("is traded for the cookie that every call then carries", async () => {
    await once(server.listen(0, "127.0.0.1"), "listening");
    const origin = `http://127.0.0.1:${server.address().port}`;
    const connection = await Connection.open(`${origin}/?token=secret`);
    assert.equal(await connection.call("session.list").catch(String), "/api/session.list");
    await assert.rejects(Connection.open(`${origin}/?token=stale`), /401/);
  });
});
