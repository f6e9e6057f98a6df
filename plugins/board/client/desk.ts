/** What all the boards of a page share. */
import { type ClientScope, createSource } from "dsh-tenon/client";
import { FIRST_TOOLS } from "../domain/editor/state.ts";
import type { RoundAddress } from "../domain/rounds/replica.ts";
import type host from "../host/mod.ts";
import { Board } from "./board.ts";
import type { locale } from "./locale.ts";

export type Page = ClientScope<typeof host, typeof locale.en>;

export class Desk {
  readonly tools = createSource(FIRST_TOOLS);
  readonly fullScreen = createSource<Board | undefined>(undefined);
  /** Whether DSH has mounted the view that full screen needs. */
  readonly hasOverlay = createSource(false);
  /** A board outlives its card, so that folding, scrolling and full screen keep its history and its unsaved edits. */
  readonly #boards = new Map<string, Promise<Board>>();

  constructor(readonly page: Page) {}

  open(address: RoundAddress, args: unknown): Promise<Board> {
    const key = JSON.stringify(address);
    const opening = this.#boards.get(key) ?? Board.open(this, address, args).catch((error) => {
      this.#boards.delete(key);
      throw error;
    });
    this.#boards.set(key, opening);
    return opening;
  }
}
