/**
 * `cordis.patch.yml` as typed values: write it, read it as DSH does, find positions in it, and compose layers.
 * @module
 */
export * from "./patch.ts";
export * from "./write-patch.ts";
export * from "./read-patch.ts";
export * from "./locate.ts";
export * from "./compose.ts";
