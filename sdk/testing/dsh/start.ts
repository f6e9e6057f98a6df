import { after, before } from "node:test";
import type { DshOptions } from "./options.ts";
import { PrivateDsh } from "./private-dsh.ts";

async function start(dsh: PrivateDsh): Promise<PrivateDsh> {
  try {
    await dsh.prepare();
    await dsh.boot();
    return dsh;
  } catch (error) {
    await dsh.stop();
    throw error;
  }
}

/** Builds and installs the plugins in a private DSH, and boots it. Call `stop()` when done. */
export function startDsh(options?: DshOptions): Promise<PrivateDsh> {
  return start(new PrivateDsh(options));
}

/** Inside a `describe` of `node:test`: one private DSH that boots before the first test and stops after the last. */
export function useDsh(options?: DshOptions): PrivateDsh {
  const dsh = new PrivateDsh(options);
  before(() => start(dsh));
  after(() => dsh.stop());
  return dsh;
}
