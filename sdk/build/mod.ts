/**
 * Turns a plugin's definition into an installable package.
 *
 * @module
 */
export { BuildError } from "./build-error.ts";
export * from "./builder.ts";
export { loadPlugin } from "./load-plugin.ts";
export * from "./pack.ts";
