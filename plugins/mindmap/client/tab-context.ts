import { messageOf } from "dsh-tenon/client";
import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { Words } from "../domain/words.ts";
import type { en } from "./locale/en.ts";
import type { Explorer } from "./state/explorer.ts";
import type { SessionMap } from "./state/session-map.ts";
import { useStore } from "./state/store.ts";

export type Text = Words<keyof typeof en>;

/** What the map can ask of DSH's page, for one session. */
export interface Chat {
  showTurn(turn: number): Promise<void>;
  fork(turn: number, atSeq: number): Promise<void>;
  addToDraft(text: string): void;
}

export interface Tab {
  readonly t: Text;
  readonly map: SessionMap;
  readonly explorer: Explorer;
  readonly chat: Chat;
  /** Shows a notice for a moment, or for as long as given. */
  say(text: string, milliseconds?: number): void;
  /** Does some work, and tells the user `done` or why it failed. */
  attempt(work: () => unknown, done?: string): void;
}

export const TabContext = createContext<Tab>(null!);

export const useTab = (): Tab => useContext(TabContext);

/** The host's answer, asked again whenever `changes` do, and after a failure once the host answers again. */
export function useAnswer<Value>(
  ask: (signal: AbortSignal) => Promise<Value>,
  changes: readonly unknown[],
): { value?: Value; error?: string } {
  const [answer, setAnswer] = useState<{ value?: Value; error?: string }>({});
  const [retries, setRetries] = useState(0);
  const { cards } = useStore(useTab().map);
  useEffect(() => {
    if (answer.error !== undefined) setRetries(retries + 1);
  }, [cards]);
  useEffect(() => {
    const asking = new AbortController();
    const settle = (outcome: typeof answer) => asking.signal.aborted || setAnswer(outcome);
    ask(asking.signal).then((value) => settle({ value }), (error) => settle({ error: messageOf(error) }));
    return () => asking.abort();
  }, [...changes, retries]);
  return answer;
}
