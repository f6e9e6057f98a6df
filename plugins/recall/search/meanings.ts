import { pack, passagesOf, Probe, SCALE } from "../domain/vectors.ts";
import type { Database } from "../store/database.ts";
import { type Filter, type Filtered, passes } from "./filter.ts";
import type { Row } from "./tables.ts";

interface Held extends Filtered {
  key: number;
  content: string;
  passages: Int8Array;
}

export interface Nearness {
  score: number;
  /** The cosine of the query and the entry's nearest chunk. */
  similarity: number;
}

const HELD = "SELECT key, workspace, file, kind, date, content, passages FROM entries JOIN vectors USING (content)";
/** How much of the mean vector is taken away. The mean of a few entries says little, so it counts as of 20 more. */
const CENTRING = { share: 0.8, prior: 20 };
const PAGE = 5000;

const signed = (blob: Uint8Array | Int8Array) => new Int8Array(blob.buffer, blob.byteOffset, blob.byteLength);

/** The semantic arm. Passage vectors are scanned in memory; the best entries are then scored by their chunks. */
export class Meanings {
  readonly #db: Database;
  readonly #edition: string;
  #held?: { entries: Map<number, Held>; sum: Float64Array; passages: number };

  constructor(db: Database, modelEdition: string) {
    this.#db = db;
    this.#edition = modelEdition;
  }

  /** Starts from what the database holds now. Another model's vectors are dropped. */
  reopen(): void {
    this.#held = undefined;
    if (this.#db.get<{ edition: string }>("SELECT edition FROM model")?.edition === this.#edition) return;
    this.#db.transaction(() => {
      for (const sql of ["DELETE FROM vectors", "UPDATE entries SET embedded = 0", "DELETE FROM model"]) {
        this.#db.run(sql);
      }
      this.#db.run("INSERT INTO model VALUES (?)", this.#edition);
    });
  }

  /** Takes note that these entries came or went. */
  update(keys: number[]): void {
    if (!this.#held) return;
    for (const key of keys) {
      const [before, now] = [this.#held.entries.get(key), this.#db.get<Held>(`${HELD} WHERE key = ?`, key)];
      if (before) this.#hold(before, -1);
      if (now) this.#hold(now, 1);
    }
  }

  /** How many entries have no vectors yet, counting no further than `most`. */
  unembedded(most = -1): number {
    return this.#db.get<{ n: number }>(
      "SELECT count(*) AS n FROM (SELECT 1 FROM entries WHERE embedded = 0 LIMIT ?)",
      most,
    )!.n;
  }

  /** The newest entry that has no vectors yet. */
  nextToEmbed(): Pick<Row, "key" | "content" | "kind"> | undefined {
    return this.#db.get("SELECT key, content, kind FROM entries WHERE embedded = 0 ORDER BY date DESC LIMIT 1");
  }

  store(content: string, chunks: Float32Array[]): void {
    const blobs = [passagesOf(chunks), chunks].map((vectors) => new Uint8Array(pack(vectors).buffer));
    this.#db.transaction(() => {
      this.#db.run("INSERT OR REPLACE INTO vectors VALUES (?, ?, ?)", content, ...blobs);
      this.#db.run("UPDATE entries SET embedded = 1 WHERE content = ?", content);
    });
    this.update(this.#db.all<Held>("SELECT key FROM entries WHERE content = ?", content).map(({ key }) => key));
  }

  /** Vectors outlive their entry until this runs, so that text which only moved is not embedded again. */
  sweep(): void {
    this.#db.run("DELETE FROM vectors WHERE content NOT IN (SELECT content FROM entries)");
  }

  /** The nearest entries, by key. */
  search(query: Float32Array, filter: Filter, limit: number): Map<number, Nearness> {
    const { entries, sum, passages } = this.#held ?? this.#load(query.length);
    const probe = new Probe(
      query,
      Float32Array.from(sum, (x) => CENTRING.share * x / SCALE / (passages + CENTRING.prior)),
    );
    let best: { entry: Held; score: number }[] = [];
    let floor = -Infinity;
    const cut = () => best = best.sort((a, b) => b.score - a.score).slice(0, limit);
    for (const entry of entries.values()) {
      const score = passes(filter, entry) ? probe.rough(entry.passages) : -Infinity;
      if (score > floor && best.push({ entry, score }) === 2 * limit) floor = cut()[limit - 1].score;
    }
    return new Map(
      cut().flatMap(({ entry }) => {
        const stored = this.#db.get<{ chunks: Uint8Array }>(
          "SELECT chunks FROM vectors WHERE content = ?",
          entry.content,
        );
        return stored ? [[entry.key, probe.exact(entry.passages, signed(stored.chunks))]] : [];
      }),
    );
  }

  #load(width: number): { entries: Map<number, Held>; sum: Float64Array; passages: number } {
    this.#held = { entries: new Map(), sum: new Float64Array(width), passages: 0 };
    for (
      let after = 0, page;
      (page = this.#db.all<Held>(`${HELD} WHERE key > ? ORDER BY key LIMIT ${PAGE}`, after)).length > 0;
    ) {
      for (const entry of page) this.#hold(entry, 1);
      after = page[page.length - 1].key;
    }
    return this.#held;
  }

  #hold({ key, workspace, file, kind, date, content, passages: blob }: Held, sign: 1 | -1): void {
    const held = this.#held!;
    const { sum } = held;
    const passages = signed(blob);
    for (let at = 0; at < passages.length; at += sum.length) {
      for (let i = 0; i < sum.length; i++) sum[i] += sign * passages[at + i];
    }
    held.passages += sign * passages.length / sum.length;
    if (sign > 0) held.entries.set(key, { key, workspace, file, kind, date, content, passages });
    else held.entries.delete(key);
  }
}
