import { type ClientContext, type Loaded, messageOf, type Translate, useText } from "dsh-tenon/client";
import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type host from "../host/mod.ts";
import { locale } from "./locale.ts";

export type Context = ClientContext<typeof host, typeof locale.en, "sessions">;
export type Text = Translate<typeof locale.en>;

export const Plugin = createContext<Context | undefined>(undefined);

export function usePlugin(): { api: Context["api"]; t: Text } {
  return { api: useContext(Plugin)!.api, t: useText(locale) };
}

export type Loading<Value> = Loaded<Value> & { isLoading: boolean; reload(): void };

/** Loads again when `keys` change. The last value stays meanwhile, and a late answer to an old question is dropped. */
export function useLoad<Value>(load: () => Promise<Value>, keys: unknown[], delayMs = 0): Loading<Value> {
  const [state, setState] = useState<Loaded<Value> & { isLoading: boolean }>({ isLoading: true });
  const [round, setRound] = useState(0);
  useEffect(() => {
    let isCurrent = true;
    const settle = (loaded: Loaded<Value>) => isCurrent && setState({ ...loaded, isLoading: false });
    setState((before) => ({ ...before, isLoading: true }));
    const timer = setTimeout(() => {
      load().then((value) => settle({ value }), (error) => settle({ error: messageOf(error) }));
    }, delayMs);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [...keys, round]);
  return { ...state, reload: () => setRound((round) => round + 1) };
}

/** Runs what a control does, and keeps its failure for showing beside the control. */
export function useAction(): { isBusy: boolean; error?: string; run(work: () => Promise<unknown>): void } {
  const [state, setState] = useState<{ isBusy: boolean; error?: string }>({ isBusy: false });
  return {
    ...state,
    run(work) {
      setState({ isBusy: true });
      work().then(() => setState({ isBusy: false }), (error) => setState({ isBusy: false, error: messageOf(error) }));
    },
  };
}
