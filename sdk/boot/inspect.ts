import { PrivateDsh } from "../testing/mod.ts";
import { probeHost, probePage, type Slot, writeProbe } from "./probe.ts";
import type { PluginTree } from "./tree.ts";

/** What a running DSH offers. */
export interface Inspection {
  /** The version of DSH. */
  dsh: string;
  /** The services of the host half. */
  hostServices: PluginTree["services"];
  /** The services of the client half. */
  clientServices: PluginTree["services"];
  /** The tools that the model is offered. */
  tools: string[];
  /** The page's slots, each with the ids or keys that are taken. */
  slots: { name: string; kind: string; scope: string; taken: string[] }[];
}

const byName = <T extends { name: string }>(items: T[]): T[] =>
  items.toSorted((a, b) => a.name.localeCompare(b.name, "en"));
const flatten = (slots: Slot[]): Slot[] => slots.flatMap((slot) => [slot, ...flatten(slot.children)]);

/** Boots a private DSH with these plugins (source folders, package folders or tarballs), and lists what it offers. */
export async function inspectDsh(plugins: string[] = [], dshVersion?: string): Promise<Inspection> {
  await using dsh = new PrivateDsh({ dshVersion });
  await dsh.prepare();
  await dsh.install(await writeProbe(dsh), ...plugins);
  await dsh.boot();
  // Before any session opens: a preset's services come with it, and are not for plugins to inject.
  const host = await probeHost(dsh);
  const session = await dsh.createSession();
  await session.turn("Hello");
  const client = await probePage(await dsh.openPage({ session }));
  return {
    dsh: dsh.toolchain.dshVersion,
    hostServices: byName(host.services),
    clientServices: byName(client.services),
    tools: dsh.model.requestsOf("turn")[0]?.tools.map(({ name }) => name) ?? [],
    slots: byName(flatten(client.slots)).map(({ name, kind, scope, occupants }) => ({
      name,
      kind,
      scope,
      taken: occupants.flatMap(({ id, key }) => key ?? id ?? []),
    })),
  };
}
