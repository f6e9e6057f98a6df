import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Tasks } from "./worker.ts";

/** Warm compilers: the second type case costs a fraction of the first. */
const idle: Worker[] = [];

/** Runs a task of the TypeScript compiler in a thread, which a time-out can end. */
export async function compile<Name extends keyof Tasks>(
  signal: AbortSignal,
  name: Name,
  ...args: Parameters<Tasks[Name]>
): Promise<ReturnType<Tasks[Name]>> {
  const worker = idle.pop() ?? new Worker(new URL("./worker.ts", import.meta.url));
  worker.ref();
  worker.postMessage({ name, args });
  const [{ result, error }] = await once(worker, "message", { signal }).catch(async (cause) => {
    await worker.terminate();
    throw cause;
  });
  worker.unref();
  idle.push(worker);
  if (error) throw new Error(error);
  return result;
}
