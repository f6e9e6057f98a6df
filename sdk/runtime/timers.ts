// The build puts these in place of the global timers, in the plugin's code and in the libraries that it bundles.
import type { Lifetime } from "./lifetime.ts";

type Callback = (...args: unknown[]) => unknown;
type Start = (callback: Callback, ...rest: unknown[]) => unknown;
type Globals = Record<string, Start> & { process: Record<string, Start> };

const globals = globalThis as unknown as Globals;
// A live reload runs `apply` again but not the module, so timers belong to the latest run.
let owner: Lifetime | undefined;

/** Makes this run of the plugin the owner of the timers that are set from now on. */
export function ownTimers(lifetime: Lifetime): void {
  owner = lifetime;
}

/** Guards a callback for the current run of the plugin. */
export function guarded(what: string, callback: Callback): Callback {
  return owner?.scope.guard(what, callback) ?? callback;
}

function starter(start: string, cancel: string, repeats = false): Start {
  return (callback, ...rest) => {
    const timers = owner?.timers;
    const run = guarded("timer", callback);
    const handle = globals[start]((...args) => {
      if (!repeats) timers?.delete(key);
      run(...args);
    }, ...rest);
    const key = keyOf(cancel, handle);
    timers?.set(key, () => globals[cancel](handle as Callback));
    return handle;
  };
}

function canceller(cancel: string): (handle: unknown) => void {
  return (handle) => {
    owner?.timers.delete(keyOf(cancel, handle));
    globals[cancel](handle as Callback);
  };
}

// Browsers number animation frames and timers apart, from 1 each.
const keyOf = (cancel: string, handle: unknown): unknown =>
  cancel === "cancelAnimationFrame" ? `frame ${handle}` : handle;

export const guardedSetTimeout: Start = /* @__PURE__ */ starter("setTimeout", "clearTimeout");
export const guardedSetInterval: Start = /* @__PURE__ */ starter("setInterval", "clearTimeout", true);
export const guardedSetImmediate: Start = /* @__PURE__ */ starter("setImmediate", "clearImmediate");
export const guardedRequestAnimationFrame: Start = /* @__PURE__ */ starter(
  "requestAnimationFrame",
  "cancelAnimationFrame",
);
export const guardedClearTimeout: (handle: unknown) => void = /* @__PURE__ */ canceller("clearTimeout");
export const guardedClearImmediate: (handle: unknown) => void = /* @__PURE__ */ canceller("clearImmediate");
export const guardedCancelAnimationFrame: (handle: unknown) => void = /* @__PURE__ */ canceller("cancelAnimationFrame");
export const guardedQueueMicrotask: Start = (callback) => globals.queueMicrotask(guarded("microtask", callback));
export const guardedNextTick: Start = (callback, ...args) =>
  globals.process.nextTick(guarded("microtask", callback), ...args);
