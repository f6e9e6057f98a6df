import { type HostScope, readEvents } from "dsh-tenon/host";
import { injectorOf, isEvent, type SessionEvent, textOf } from "dsh-tenon/session";
import { digestOf } from "../../domain/handoff/anchors.ts";
import { OPENINGS } from "../../domain/handoff/carry.ts";

export interface Successors {
  /** The chat that this one was last continued in, and when. */
  latest?: { id: string; time: number };
  /** The id for the next. */
  free: string;
}

export function isCarry(plugin: string, event: SessionEvent): boolean {
  return isEvent(event, "user/message") && injectorOf(event.data) === plugin &&
    textOf(event.data.content).startsWith(OPENINGS.continued);
}

/**
 * A successor's id follows from the old chat's, and its own log says whether it got its carry. So "exactly once"
 * needs no record of ours, and holds across a crash and a read-only folder.
 */
export async function successorsOf(ctx: HostScope, sessionId: string): Promise<Successors> {
  let latest: Successors["latest"];
  for (let generation = 0;; generation++) {
    const id = digestOf(`${sessionId} ${generation}`).replace(
      /^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/,
      "session-$1-$2-8$3-8$4-$5",
    );
    const events = (await readEvents(ctx, id))?.events ?? [];
    const carry = events.find((event) => isCarry(ctx.name, event));
    if (carry) latest = { id, time: carry.time };
    // A blank chat is one that a crash left half made. One with other turns has since become the user's own.
    else if (!events.some(({ type }) => type === "turn/start")) return { latest, free: id };
  }
}
