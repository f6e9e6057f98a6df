import { type HostScope, openSettings, type Settings, startWorker } from "dsh-tenon/host";
import { RecallSettings } from "../domain/settings.ts";
import type { Memory, MemoryOptions } from "../memory.ts";
import { Caller, type Remote, standIn } from "../remote.ts";
import { findRoots, type Roots } from "../store/roots.ts";
import { type Handoff, setupHandoff } from "./handoff/mod.ts";

/** What the parts of the host half share. */
export interface Recall {
  roots: Roots;
  memory: Remote<Memory>;
  settings: Settings<RecallSettings>;
  handoff: Handoff;
}

/** The worker starts with the first call, and again after it has died. */
function memoryInWorker(ctx: HostScope, options: MemoryOptions): Remote<Memory> {
  const start = () => {
    ctx.signal.throwIfAborted();
    const worker = startWorker(ctx, "memory", { workerData: options });
    const started = new Caller((request) => worker.postMessage(request));
    worker.on("message", started.receive);
    worker.on("exit", () => started.end(new Error("The memory's worker has stopped: try again")));
    return started;
  };
  let caller: Caller | undefined;
  return standIn<Memory>(async (method, args) => {
    if (!caller || caller.hasEnded) caller = start();
    return await caller.call(method, args);
  });
}

export async function setUp(ctx: HostScope, idleSeconds: number): Promise<Recall> {
  const roots = findRoots(ctx.dshHome);
  const memory = memoryInWorker(ctx, { roots, idleMs: idleSeconds * 1000 });
  const settings = await openSettings(ctx, { version: 1, schema: RecallSettings });
  return { roots, memory, settings, handoff: await setupHandoff(ctx, { roots, memory }) };
}

/** Brings both indexes up to date, with their vectors where there is a model. */
export async function indexAll({ memory }: Recall): Promise<void> {
  await memory.index("all");
  await memory.index("sessions");
}
