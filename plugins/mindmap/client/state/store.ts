import { createSource, useSource, type WritableSource } from "dsh-tenon/client";

/** A record that views can watch, and that changes a few fields at a time. */
export class Store<State extends object> {
  readonly source: WritableSource<State>;

  constructor(state: State) {
    this.source = createSource(state);
  }

  get state(): State {
    return this.source.getSnapshot();
  }

  set(change: Partial<State>): void {
    this.source.set({ ...this.state, ...change });
  }
}

export const useStore = <State extends object>({ source }: Store<State>): State => useSource(source, (state) => state);
