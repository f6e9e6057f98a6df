/**
 * A plugin's whole life on a real DSH: what `tenon check --boot` and `tenon inspect` run.
 * @module
 */
export { bootPlugins } from "./boot-plugins.ts";
export type { BootOptions } from "./life.ts";
export type { BootCall } from "./step.ts";
export { inspectDsh, type Inspection } from "./inspect.ts";
export type { PluginTree } from "./tree.ts";
