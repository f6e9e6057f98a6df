import { type HostScope, readTurns } from "dsh-tenon/host";
import { createPacer, type TurnStatus } from "dsh-tenon/session";
import { OPENINGS } from "../../domain/handoff/carry.ts";
import { type ChatItem, itemOf } from "../../domain/handoff/chat.ts";

/** A chat as the hand-over needs it. */
export interface ChatLog {
  items: ChatItem[];
  /** The carry that the chat began with, if it continues another. */
  carry?: string;
  /** The position of the latest prompt or tool call that a ledger should know of. */
  lastWork: number;
  status?: TurnStatus;
}

export async function readChat(ctx: HostScope, id: string): Promise<ChatLog> {
  const turns = await readTurns(ctx, id) ?? [];
  const chat: ChatLog = { items: [], lastWork: -1, status: turns.at(-1)?.status };
  const pace = createPacer();
  for (const part of turns.flatMap((turn) => turn.parts)) {
    if (part.kind === "context" && part.source === ctx.name && part.text.startsWith(OPENINGS.continued)) {
      chat.carry ??= part.text;
    }
    const item = itemOf(part);
    if (item) chat.items.push(item);
    if (item?.role === "user" || (item?.role === "tool" && !item.name.startsWith("memory_"))) chat.lastWork = part.seq;
    await pace();
  }
  return chat;
}
