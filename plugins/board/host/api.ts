import { createHash } from "node:crypto";
import { type HostScope, openStore, validated } from "dsh-tenon/host";
import { Hono } from "hono";
import * as z from "zod";
import { ChangeInput } from "../domain/rounds/stored.ts";
import type { Boards } from "./boards.ts";

const Address = z.object({ sessionId: z.string().max(400), boardId: z.string().max(400), revision: z.int().min(1) });

const Picture = z.string().regex(
  /^data:image\/(png|jpeg|webp);base64,[A-Za-z0-9+/=]+$/,
  "expected a PNG, JPEG or WebP",
);

export function createApi(ctx: HostScope, boards: Boards) {
  const pictures = openStore(ctx, { name: "pictures", version: 1, schema: Picture.nullable(), initial: () => null });
  return new Hono()
    .post("/open", validated("json", z.object({ address: Address, args: z.unknown().optional() })), async (c) => {
      const { address, args } = c.req.valid("json");
      return c.json(await boards.open(address, args));
    })
    .post(
      "/sync",
      validated("json", z.object({ address: Address, change: ChangeInput, version: z.int() })),
      async (c) => {
        const { address, change, version } = c.req.valid("json");
        const reply = await boards.sync(address, change, version);
        return reply ? c.json(reply, 200) : c.json({ message: "This round is no longer stored" }, 404);
      },
    )
    .post("/pictures", validated("json", z.object({ url: Picture })), async (c) => {
      const { url } = c.req.valid("json");
      const id = createHash("sha256").update(url).digest("hex");
      await pictures.update(id, () => url);
      return c.json({ id });
    })
    .get("/pictures/:id", async (c) => {
      const url = await pictures.read(c.req.param("id"));
      return url ? c.json({ url }, 200) : c.json({ message: "The picture is no longer stored" }, 404);
    });
}
