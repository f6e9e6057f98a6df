import type { HostScope, Settings } from "dsh-tenon/host";
import type { HandoffSettings } from "../../domain/handoff/settings.ts";
import type { SearchRequest, SearchResult } from "../../domain/types.ts";
import type { Roots } from "../../store/roots.ts";

/** What the parts of the hand-over share. */
export interface Scope {
  ctx: HostScope;
  roots: Roots;
  search(request: SearchRequest): Promise<SearchResult>;
  settings: Settings<HandoffSettings>;
  isUnattended(): boolean;
}
