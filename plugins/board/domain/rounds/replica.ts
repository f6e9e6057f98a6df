/** Keeps one tab's copy of a round in step with the host's, one request at a time. */
import type { Content } from "../content.ts";
import { applyChange, type Change, changeBetween, isEmpty, type Merged } from "./change.ts";
import type { Round } from "./round.ts";

/** Typing is saved after this much quiet, and never later than `LONGEST_WAIT_MS` after it began. */
export const QUIET_MS = 400;
const LONGEST_WAIT_MS = 3000;
const RETRY_MS = 2000;
/** A closing page may send about 60 kB, and a character takes up to three bytes. */
const LAST_REQUEST_CHARACTERS = 18_000;

export interface BoardAddress {
  readonly sessionId: string;
  readonly boardId: string;
}

export interface RoundAddress extends BoardAddress {
  readonly revision: number;
}

/** Names a board among those of all conversations: in the store, and in the host's notices of a change. */
export const topicOf = ({ sessionId, boardId }: BoardAddress): string => JSON.stringify([sessionId, boardId]);

export interface SyncReply {
  version: number;
  /** The round's content, if the tab cannot work it out: someone else has changed it. */
  content?: Content;
  outcome: Merged["outcome"];
  latestRevision: number;
}

export interface ReplicaPorts {
  /** Sends a change to the host, in a request that outlives the page. */
  sync(change: Change, version: number): Promise<SyncReply>;
  read(): Content;
  /** Receives the host's reply, and the content to show if that brought others' edits. */
  synced(reply: SyncReply, content?: Content): void;
  failed(error: unknown): void;
}

export class Replica {
  #saved: Content;
  #version: number;
  /** The content that a request carries. After a failure the very same change is repeated, which is harmless. */
  #carried?: Content;
  #running?: Promise<void>;
  #again = false;
  #timer?: ReturnType<typeof setTimeout>;
  #waitingSince?: number;

  constructor(round: Pick<Round, "content" | "version">, private readonly ports: ReplicaPorts) {
    this.#saved = round.content;
    this.#version = round.version;
  }

  get unsaved(): boolean {
    return !isEmpty(changeBetween(this.#saved, this.ports.read()));
  }

  /** Whether closing the page now would lose an edit, because it is too large for a last request. */
  get needsTime(): boolean {
    return JSON.stringify(changeBetween(this.#saved, this.ports.read())).length > LAST_REQUEST_CHARACTERS;
  }

  /** Saves once the edits pause. A rejection does not wait: the next round must know of it, however soon that comes. */
  saveSoon(): void {
    if (this.ports.read().rejected !== (this.#carried ?? this.#saved).rejected) return this.#schedule(0);
    this.#waitingSince ??= Date.now();
    this.#schedule(Math.min(QUIET_MS, this.#waitingSince + LONGEST_WAIT_MS - Date.now()));
  }

  /** Saves what is unsaved and fetches others' edits. Never rejects: a failure is reported and retried. */
  sync(): Promise<void> {
    clearTimeout(this.#timer);
    this.#waitingSince = undefined;
    this.#again = true;
    return this.#running ??= this.#run();
  }

  /** A last request from a page that is closing, and so cannot wait for its turn. */
  close(): void {
    const change = changeBetween((this.#running && this.#carried) ?? this.#saved, this.ports.read());
    if (!isEmpty(change)) this.ports.sync(change, this.#version).catch(this.ports.failed);
  }

  #schedule(delay: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.sync().catch(this.ports.failed);
    }, delay);
  }

  async #run(): Promise<void> {
    try {
      while (this.#again) {
        this.#again = this.#carried !== undefined;
        await this.#exchange(this.#carried ??= this.ports.read());
      }
    } catch (error) {
      this.ports.failed(error);
      this.#schedule(RETRY_MS);
    } finally {
      this.#running = undefined;
    }
  }

  async #exchange(carried: Content): Promise<void> {
    const reply = await this.ports.sync(changeBetween(this.#saved, carried), this.#version);
    this.#carried = undefined;
    this.#version = reply.version;
    this.#saved = reply.content ?? carried;
    const merged = reply.content && applyChange(reply.content, changeBetween(carried, this.ports.read()));
    const outcome = merged && merged.outcome !== "clean" ? merged.outcome : reply.outcome;
    this.ports.synced({ ...reply, outcome }, merged?.content);
  }
}
