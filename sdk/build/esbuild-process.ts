import process from "node:process";
import { transform } from "esbuild";

// A fifth of a build is Go's garbage collector, which by default runs whenever the small heap has doubled.
const COLLECT_AT_PERCENT = "800";

/** Starts esbuild's process if it is not running, so that it gets ready while the plugin's definition loads. */
export function startEsbuild(): Promise<unknown> {
  const isOurs = process.env.GOGC === undefined;
  if (isOurs) process.env.GOGC = COLLECT_AT_PERCENT;
  const started = transform("");
  if (isOurs) delete process.env.GOGC;
  return started;
}
