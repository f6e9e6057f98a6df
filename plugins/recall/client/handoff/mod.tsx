import { resultOf } from "dsh-tenon/client";
import { CHATS_TOPIC, COMMAND } from "../../domain/handoff/names.ts";
import type { Context } from "../plugin.ts";
import { Notice } from "./notice.tsx";

const PRESENCE_MS = 20_000;

/** The notice above the composer, the switch to a chat that `/continue` made, and word that someone is here. */
export function addHandoff(ctx: Context): void {
  const standingOf = (chat: string) => resultOf(ctx.api.handoff.standing.$get({ query: { chat } }));
  const open = opener(ctx);

  ctx.view("conversation.input.dock", {
    id: "tenon-recall-handoff",
    inject: ({ sessionId: chat }) => ({
      hooks: { standing: ctx.watch(CHATS_TOPIC, () => standingOf(chat)) },
      open,
      handOver: async () => open((await resultOf(ctx.api.handoff.continue.$post({ json: { chat } }))).successor),
    }),
  }, ({ sessionId, useStanding, useSession, open, handOver }) => (
    <Notice
      key={sessionId}
      standing={useStanding(({ value }) => value)}
      isRunning={useSession(({ running }) => running)}
      open={open}
      handOver={handOver}
    />
  ));

  ctx.on("command/executed", async (chat, name, { kind }) => {
    const successor = name === COMMAND && kind === "success" && (await standingOf(chat)).successor;
    if (successor) open(successor);
  });
  reportPresence(ctx);
}

/** Opens a chat, as soon as the sidebar has heard of it. */
function opener(ctx: Context): (chat: string) => void {
  let wanted: string | undefined;
  const tryOpening = () => {
    const chat = wanted;
    if (!chat || !ctx.sessions.list.getSnapshot().byId[chat]) return;
    wanted = undefined;
    ctx.sessions.open(chat);
  };
  ctx.effect(() => ctx.sessions.list.subscribe(ctx.guard("opening the new chat", tryOpening)));
  return (chat) => {
    wanted = chat;
    tryOpening();
  };
}

function reportPresence(ctx: Context): void {
  let reported = 0;
  const report = () => {
    reported = Date.now();
    const json = { language: ctx.language.getSnapshot() };
    // A host that is away has no use for it, and hears again at the next key.
    ctx.task(() => Promise.allSettled([ctx.api.handoff.presence.$post({ json })]));
  };
  for (const type of ["keydown", "pointerdown", "wheel"]) {
    const options = { signal: ctx.signal, capture: true, passive: true };
    addEventListener(type, () => Date.now() - reported > PRESENCE_MS && report(), options);
  }
  ctx.effect(() => ctx.language.subscribe(report));
  report();
}
