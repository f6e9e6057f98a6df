import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Reads } from "../domain/ranking.ts";
import { Database } from "./database.ts";
import { idFrom } from "./markdown-source.ts";
import type { Roots } from "./roots.ts";

const SCHEMA = `
  CREATE TABLE reads (id TEXT PRIMARY KEY, count INTEGER NOT NULL, last INTEGER NOT NULL) WITHOUT ROWID;
  CREATE TABLE approved (hash TEXT PRIMARY KEY) WITHOUT ROWID`;

/** What only use can tell, and so is kept apart from the index: how often entries were read, and what the user approved. */
export class Usage {
  readonly database: Database;

  constructor(roots: Roots) {
    this.database = new Database(join(roots.data, "usage.sqlite"), { version: 1, schema: SCHEMA, isCache: false });
  }

  async countRead(id: string): Promise<void> {
    const sql = "INSERT INTO reads VALUES (?, 1, ?) ON CONFLICT DO UPDATE SET count = count + 1, last = excluded.last";
    await this.database.healing(() => this.database.run(sql, id, Date.now()));
  }

  async readsOf(ids: string[]): Promise<Map<string, Reads>> {
    if (!this.database.problem && !existsSync(this.database.path)) return new Map();
    const sql = "SELECT * FROM reads WHERE id IN (SELECT value FROM json_each(?))";
    const rows = await this.database.healing(() => this.database.all<Reads & { id: string }>(sql, JSON.stringify(ids)));
    return new Map(rows.map((row) => [row.id, row]));
  }

  async approve(text: string): Promise<void> {
    await this.database.healing(() => this.database.run("INSERT OR IGNORE INTO approved VALUES (?)", idFrom(text)));
  }

  async isApproved(text: string): Promise<boolean> {
    return Boolean(
      await this.database.healing(() => this.database.get("SELECT 1 FROM approved WHERE hash = ?", idFrom(text))),
    );
  }
}
