import { messageOf } from "dsh-tenon/client";
import type { Card, Marks } from "../../domain/card.ts";
import type { Language } from "../../domain/judge/operation.ts";
import { runJudge, type RunProgress } from "../../domain/judge/run.ts";
import { DEFAULT_SETTINGS, type Settings } from "../../domain/settings.ts";
import { type Tree, treeOfSession } from "../../domain/tree.ts";
import type { Remote } from "../remote.ts";
import { Store } from "./store.ts";

interface MapState {
  readonly loaded: boolean;
  /** Why the latest reading failed. What was read before stays. */
  readonly error?: string;
  /** Why the pins and verdicts could not be read. */
  readonly warning?: string;
  readonly cards: readonly Card[];
  readonly marks: Marks;
  readonly settings: Settings;
  readonly tree: Tree;
  readonly run?: RunProgress;
}

const NO_MARKS: Marks = { pins: {}, verdicts: {} };

/** The page's copy of what the host knows of one session. Every change is made on the host, then read back. */
export class SessionMap extends Store<MapState> {
  #reading: Promise<void> = Promise.resolve();
  #isQueued = false;
  #judging?: AbortController;

  constructor(readonly remote: Remote) {
    const settings = DEFAULT_SETTINGS;
    super({ loaded: false, cards: [], marks: NO_MARKS, settings, tree: treeOfSession([], NO_MARKS, settings) });
  }

  /** Reads what is new. Readings never overlap, so an old answer cannot undo a newer one. Never rejects. */
  refresh(): Promise<void> {
    if (this.#isQueued) return this.#reading;
    this.#isQueued = true;
    return this.#reading = this.#reading.then(() => this.#read()).catch((error) =>
      this.set({ error: messageOf(error) })
    );
  }

  async #read(): Promise<void> {
    this.#isQueued = false;
    const known = this.state.cards;
    const { from, cards: latest, marks, warning, settings } = await this.remote.map(Math.max(0, known.length - 1));
    const cards = [...known.slice(0, from), ...latest];
    this.set({
      loaded: true,
      error: undefined,
      warning,
      cards,
      marks,
      settings,
      tree: treeOfSession(cards, marks, settings),
    });
  }

  /** Hangs a turn under an earlier one, makes it a branch (null), or hands it back to threading (undefined). */
  async pin(turn: number, parent: number | null | undefined): Promise<void> {
    await this.remote.pin(turn, parent);
    await this.refresh();
  }

  async clear(marks: keyof Marks): Promise<void> {
    await this.remote.clear(marks);
    await this.refresh();
  }

  async configure(change: Partial<Settings>): Promise<void> {
    await this.remote.configure(change);
    await this.refresh();
  }

  /** Has the model place the latest turns, and shows each verdict as it comes. */
  async judge(pageLanguage: Language): Promise<void> {
    this.stopJudging();
    const { signal } = this.#judging = new AbortController();
    await this.configure({ mode: "model" });
    await runJudge({
      turns: this.state.cards.filter(({ status }) => status !== "running").map(({ turn }) => turn),
      turnLimit: this.state.settings.turnLimit,
      signal,
      judge: async (turn) => {
        const judgment = await this.remote.judge(turn, pageLanguage, signal);
        await this.refresh();
        return judgment;
      },
      onProgress: (run) => signal === this.#judging?.signal && this.set({ run }),
    });
  }

  stopJudging(): void {
    this.#judging?.abort();
  }
}
