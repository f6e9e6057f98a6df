/**
 * What the build's generated host entry imports. Plugins do not import it.
 *
 * @module
 */
export { hostApply } from "./activate.ts";
