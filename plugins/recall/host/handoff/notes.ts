import { type Agent, ToolRefusal } from "dsh-tenon/host";
import { formatLedger, LONGEST_DOCUMENT, parseLedger, SECTIONS } from "../../domain/handoff/ledger.ts";
import type { Roots } from "../../store/roots.ts";
import { claimWorkspace } from "../../store/workspaces.ts";
import { Shelf } from "./shelf.ts";
import { originOf } from "./snapshot.ts";

/** A call of `memory_note` for a ledger or the whiteboard. */
export interface Note {
  kind: "handoff" | "plan";
  content: string;
  /** For the whiteboard; it is replaced unless this says otherwise. Each ledger is a new file. */
  action?: "append" | "replace";
  cwd?: string;
  agent?: Agent;
}

/** Stores the note, and gives the reply to the model. */
export async function writeNote(roots: Roots, { kind, content, action, cwd, agent }: Note): Promise<string> {
  if (!content.trim() || content.length > LONGEST_DOCUMENT) {
    throw new ToolRefusal(
      `Cannot save it: content has ${content.trim().length} characters, expected 1 to ${LONGEST_DOCUMENT}`,
    );
  }
  const now = new Date();
  const shelf = new Shelf((await claimWorkspace(roots, cwd)).folder);
  if (kind === "plan") {
    await shelf.writePlan((before) => action === "append" ? `${before.trim()}\n\n${content}` : content, now);
    return "Saved the whiteboard as handoff/PLAN.md. Its history is in handoff/archive/.";
  }
  const { file, markdown } = await shelf.addLedger(formatLedger(content, now, originOf(agent?.session, "model")), now);
  const present = new Set<string>(parseLedger(markdown).items.map(({ type }) => type));
  const missing = Object.entries(SECTIONS).filter(([type]) => !present.has(type)).map(([, { heading }]) => heading);
  return `Saved the ledger as handoff/${file}.${
    missing.length > 0 ? ` It has nothing under: ${missing.join(", ")}.` : ""
  }`;
}
