import { type Notice, NOTICES_TOPIC, type Wording } from "../runtime/wire.ts";
import { announce } from "./changes.ts";

const KEPT_NOTICES = 5;

/** What a plugin has told the user and the user has not dismissed, so that a page opened later shows it too. */
export class Notices {
  #plugin: string;
  #notices: Notice[] = [];

  constructor(plugin: string) {
    this.#plugin = plugin;
  }

  add(text: Wording, isError: boolean): void {
    const others = this.#notices.filter((notice) => JSON.stringify(notice.text) !== JSON.stringify(text));
    this.#replace([...others, { id: crypto.randomUUID(), text, isError }].slice(-KEPT_NOTICES));
  }

  list(dismissed?: string): readonly Notice[] {
    if (dismissed) this.#replace(this.#notices.filter(({ id }) => id !== dismissed));
    return this.#notices;
  }

  #replace(notices: Notice[]): void {
    this.#notices = notices;
    announce(this.#plugin, NOTICES_TOPIC);
  }
}
