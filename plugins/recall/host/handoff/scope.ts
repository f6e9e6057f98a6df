import type { HostScope, Settings } from "dsh-tenon/host";
import type { HandoffSettings } from "../../domain/handoff/settings.ts";
import type { Memory } from "../../memory.ts";
import type { Remote } from "../../remote.ts";
import type { Roots } from "../../store/roots.ts";

/** What the parts of the hand-over share. */
export interface Scope {
  ctx: HostScope;
  roots: Roots;
  memory: Pick<Remote<Memory>, "search" | "status">;
  settings: Settings<HandoffSettings>;
  isUnattended(): boolean;
}
