import type { Page } from "playwright-core";
import { writeHelper } from "../testing/dsh/helper.ts";
import type { PrivateDsh } from "../testing/mod.ts";
import { describeTree, type PluginTree } from "./tree.ts";

/** The plugin that looks at DSH from inside. */
const PROBE = "tenon-probe";

/** A slot of DSH's page. */
export interface Slot {
  /** Such as `conversation.view`. */
  name: string;
  /** `single`, `list`, `keyed` or `chain`. */
  kind: string;
  /** `root`, `session` or `session-maybe`. */
  scope: string;
  /** What is registered in it. */
  occupants: { id?: string; key?: string; registrant?: string }[];
  /** The slots that its occupants declare. */
  children: Slot[];
}

/** Writes the probe beside a private DSH, and gives the folder to install. */
export function writeProbe(dsh: PrivateDsh): Promise<string> {
  return writeHelper(dsh, {
    name: PROBE,
    route: `(ctx, request, response) => response.end(JSON.stringify((${describeTree})(ctx)))`,
    client: `(ctx) => { window.tenonProbe = () => ({ ...(${describeTree})(ctx), slots: ctx.slots.snapshot() }); }`,
  });
}

/** What is loaded in DSH's process. */
export async function probeHost(dsh: PrivateDsh): Promise<PluginTree> {
  return await (await dsh.fetch(`/${PROBE}`)).json();
}

/** What is loaded in DSH's page. */
export function probePage(page: Page): Promise<PluginTree & { slots: Slot[] }> {
  return page.evaluate("tenonProbe()");
}
