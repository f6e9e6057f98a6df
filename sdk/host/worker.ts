import { Worker, type WorkerOptions } from "node:worker_threads";
import type { HostScope } from "./context.ts";

/**
 * Starts one of the `workers` that `plugin.ts` names. Whatever fails in it, floating promises included, is reported
 * and ends only the worker, which then emits `exit`. Wrap your own listeners in `ctx.guard`. It ends with the plugin.
 */
export function startWorker(ctx: HostScope, name: string, options?: WorkerOptions): Worker {
  // DSH's own Node flags are not all allowed in a worker.
  const worker = new Worker(ctx.fileOf(`workers/${name}.js`), { execArgv: [], ...options });
  worker.on("error", (error) => ctx.report(`worker "${name}"`, error));
  worker.once("exit", ctx.effect(() => () => worker.terminate()));
  return worker;
}
