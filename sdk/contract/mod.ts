/**
 * What DSH offers to plugins, by version. The SDK's types and the checker's rules both come from these tables.
 *
 * @module
 */
export type * from "./agent-shapes.ts";
export * from "./client-services.ts";
export type {
  Hook,
  InputActions,
  InputState,
  Language,
  SessionList,
  SessionState,
  Source,
  ToolBlock,
  Transcript,
  WorkspaceList,
} from "./client-shapes.ts";
export { type Availability, PINNED_DSH, type ServiceEntry } from "./entry.ts";
export * from "./events.ts";
export * from "./host-services.ts";
export type { CommandResult } from "./host-shapes.ts";
export type * from "./messages.ts";
export type * from "./model-shapes.ts";
export * from "./modules.ts";
export type { Refused } from "./refused.ts";
export * from "./slots.ts";
export * from "./theme.ts";
