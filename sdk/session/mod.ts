/**
 * DSH's session events as turns. Pure: it runs on the host, in the page and in commands.
 *
 * @module
 */
export type { ContentBlock, Message, SessionEvent, SessionEventData, SessionHeader } from "../contract/messages.ts";
export * from "./events.ts";
export * from "./turns.ts";
export * from "./pacer.ts";
