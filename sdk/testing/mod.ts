/**
 * A real DSH in a scratch home, a scripted chat model and Chromium, for tests on Node or Deno.
 * @module
 */
export { eventually, type EventuallyOptions } from "./eventually.ts";
export { DshError, SetupError } from "./errors.ts";
export { startDsh, useDsh } from "./dsh/start.ts";
export { PrivateDsh } from "./dsh/private-dsh.ts";
export type { DshOptions, SessionOptions, StoreOptions } from "./dsh/options.ts";
export { type LoggedEvent, Session, type ToolOutcome, type TurnOutcome } from "./dsh/session.ts";
export type { StoredToolCall, StoredTurn } from "./dsh/stored-log.ts";
export { type Responder, ScriptedModel } from "./model/scripted-model.ts";
export type { Reply, ReplyParts, ToolCall } from "./model/reply.ts";
export type { ModelRequest, WireBody, WireMessage, WireTool } from "./model/request.ts";
export type { DshPage, PageOptions } from "./page/page.ts";
export { type AxeFinding, axeFindings } from "./page/axe.ts";
export { launchChromium } from "./toolchain/chromium.ts";
export { cacheFolder } from "./toolchain/cache.ts";
export { setUpToolchain, type Toolchain, type ToolchainOptions } from "./toolchain/mod.ts";
export { defineDemo, type Demo } from "./demo.ts";
export {
  type Figure,
  median,
  meetsTarget,
  peakMbOf,
  type ProcessTimingOptions,
  reportFigure,
  type Target,
  timeOf,
  timeProcess,
  timeSideBySide,
  type TimingOptions,
} from "./benchmark.ts";
