/**
 * A plugin's definition: the one source of its `package.json`, its `cordis.patch.yml` and its bundles.
 *
 * @module
 */
export { js, type Patch } from "./manifest/patch.ts";
export * from "./manifest/plugin.ts";
