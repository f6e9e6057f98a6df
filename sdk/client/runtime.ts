/**
 * What the build's generated page entry imports. Plugins do not import it.
 *
 * @module
 */
export { clientApply, inject } from "./activate.ts";
