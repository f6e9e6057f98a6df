/**
 * Finds and reads DSH's session logs on disk. For the host, workers and commands.
 *
 * @module
 */
export * from "./find.ts";
export * from "./read.ts";
