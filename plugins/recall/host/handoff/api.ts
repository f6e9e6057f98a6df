import { validated } from "dsh-tenon/host";
import { Hono } from "hono";
import * as z from "zod";
import { HandoffSettings } from "../../domain/handoff/settings.ts";
import { agentOf } from "./dsh-adapter.ts";
import type { Standing } from "./hand-over.ts";
import type { Handoff } from "./mod.ts";
import { Refusal } from "./refusal.ts";

const Chat = z.object({ chat: z.string().min(1).max(200) });
/** Only the fields that were sent change, so the schema's defaults must not fill in the others. */
const Changes = z.custom<Partial<HandoffSettings>>().superRefine((changes, context) => {
  HandoffSettings.strict().safeParse(changes).error?.issues.forEach((issue) => context.addIssue({ ...issue }));
});

export function handoffApi({ scope, handOvers, person, unattendedReason }: Handoff) {
  const { ctx, settings } = scope;
  const current = () => ({ settings: settings.get(), unattended: unattendedReason() });
  return new Hono()
    .get("/settings", (c) => c.json(current()))
    .put("/settings", validated("json", Changes), async (c) => {
      await settings.update(c.req.valid("json"));
      return c.json(current());
    })
    .post("/presence", validated("json", z.object({ language: z.enum(["en", "zh"]) })), (c) => {
      Object.assign(person, c.req.valid("json"), { lastInput: Date.now() });
      return c.body(null, 204);
    })
    .get("/standing", validated("query", Chat), async (c) => {
      // A subagent's chat, or any that DSH cannot load for us, has no notice.
      const agent = await agentOf(ctx, c.req.valid("query").chat).catch(() => undefined);
      const isOwn = agent && agent.session.header.origin !== "subagent";
      return c.json<Standing>(isOwn ? await handOvers.standingOf(agent) : { isMoving: false });
    })
    .post("/continue", validated("json", Chat), async (c) => {
      try {
        return c.json({ successor: await handOvers.onRequest(await agentOf(ctx, c.req.valid("json").chat)) }, 200);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        return c.json({ message: error.wording[person.language] }, 409);
      }
    });
}
