import { validated } from "dsh-tenon/host";
import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import * as z from "zod";
import { DEFAULT_SETTINGS, PROMPT_LIMIT, readSettings, type Settings } from "../domain/settings.ts";
import type { Maps } from "./maps.ts";
import { OfSession, turnOf } from "./read-routes.ts";

/** Without `parent`, the turn goes back to threading. */
const Pin = OfSession.extend({ turn: z.int(), parent: z.int().nullish() });

const Change = z.partialRecord(
  z.enum(Object.keys(DEFAULT_SETTINGS) as (keyof Settings)[]),
  z.union([z.number(), z.string().max(PROMPT_LIMIT)]),
);

/** What the page changes. Each answer comes once the change is on disk. */
export function changeRoutes(maps: Maps) {
  return new Hono()
    .post("/pin", validated("json", Pin), async (c) => {
      const { sessionId, turn, parent } = c.req.valid("json");
      const conversation = await maps.conversation(sessionId);
      turnOf(conversation, turn);
      if (typeof parent === "number" && (parent >= turn || !conversation.text(parent))) {
        throw new HTTPException(400, { message: `Cannot pin turn ${turn} under ${parent}: choose an earlier turn` });
      }
      await maps.changeMarks(sessionId, ({ pins: { [turn]: _replaced, ...pins } }) => ({
        pins: parent === undefined ? pins : { ...pins, [turn]: parent },
      }));
      return c.body(null, 204);
    })
    .post("/clear", validated("json", OfSession.extend({ marks: z.enum(["pins", "verdicts"]) })), async (c) => {
      const { sessionId, marks } = c.req.valid("json");
      await maps.changeMarks(sessionId, () => ({ [marks]: {} }));
      return c.body(null, 204);
    })
    .post(
      "/inherit",
      validated("json", OfSession.extend({ from: OfSession.shape.sessionId, turn: z.int() })),
      async (c) => {
        const { sessionId, from, turn } = c.req.valid("json");
        const { pins, verdicts } = await maps.marks(from);
        const shared = <Entry>(entries: Readonly<Record<number, Entry>>) =>
          Object.fromEntries(Object.entries(entries).filter(([number]) => Number(number) <= turn));
        await maps.changeMarks(sessionId, (own) => ({
          pins: { ...shared(pins), ...own.pins },
          verdicts: { ...shared(verdicts), ...own.verdicts },
        }));
        return c.body(null, 204);
      },
    )
    .post("/settings", validated("json", Change), async (c) => {
      const change = c.req.valid("json");
      const clamped = Object.entries(readSettings(change)).filter(([name]) => name in change);
      return c.json(await maps.configure(Object.fromEntries(clamped)));
    });
}
