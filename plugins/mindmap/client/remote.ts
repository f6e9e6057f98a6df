import { type ApiClient, resultOf } from "dsh-tenon/client";
import type { Marks } from "../domain/card.ts";
import type { Language } from "../domain/judge/operation.ts";
import type { Settings } from "../domain/settings.ts";
import type host from "../host/mod.ts";

/** The host's routes, for one session. A call that the host refuses rejects with its message. */
export function remoteOf(api: ApiClient<typeof host>, sessionId: string) {
  const until = (signal: AbortSignal) => ({ init: { signal } });
  return {
    map: (from: number) => resultOf(api.map.$get({ query: { sessionId, from: `${from}` } })),
    turn: (turn: number, signal: AbortSignal) =>
      resultOf(api.turn.$get({ query: { sessionId, turn: `${turn}` } }, until(signal))),
    module: (turn: number, index: number, signal: AbortSignal) =>
      resultOf(api.module.$get({ query: { sessionId, turn: `${turn}`, index: `${index}` } }, until(signal))),
    modules: () => resultOf(api.modules.$get({ query: { sessionId } })),
    search: (text: string) => resultOf(api.search.$get({ query: { sessionId, text } })),
    turnsWith: (key: string, signal: AbortSignal) =>
      resultOf(api.term.$get({ query: { sessionId, key } }, until(signal))),
    pin: (turn: number, parent: number | null | undefined) =>
      resultOf(api.pin.$post({ json: { sessionId, turn, parent } })),
    clear: (marks: keyof Marks) => resultOf(api.clear.$post({ json: { sessionId, marks } })),
    /** Gives a fork the pins and verdicts of the turns that it shares. */
    bequeath: (fork: string, turn: number) =>
      resultOf(api.inherit.$post({ json: { sessionId: fork, from: sessionId, turn } })),
    configure: (json: Partial<Settings>) => resultOf(api.settings.$post({ json })),
    judgeInfo: (signal: AbortSignal) => resultOf(api.judge.info.$get({}, until(signal))),
    judge: (turn: number, pageLanguage: Language, signal: AbortSignal) =>
      resultOf(api.judge.turn.$post({ json: { sessionId, turn, pageLanguage } }, until(signal))),
  };
}

export type Remote = ReturnType<typeof remoteOf>;
