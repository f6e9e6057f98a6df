import type { Session } from "dsh-tenon/host";
import { basename, dirname } from "node:path";
import type { Anchor } from "../../domain/handoff/anchors.ts";
import { anchorTable, FLAT_FACTOR, flatLayers, type Material } from "../../domain/handoff/carry.ts";
import { RANGES } from "../../domain/handoff/ranges.ts";
import { clip } from "../../domain/text.ts";
import type { Scope } from "./scope.ts";
import type { Snapshot } from "./snapshot.ts";

const RELATED_MEMORIES = 3;
const INDEX_PATIENCE_MS = 5000;
/** No carry takes more than this share of a window, lest it bring on the next compaction. */
const MOST_OF_WINDOW = 0.1;

/** The text that carries a task on: the anchor table, or the flat layers if any part has failed. */
export async function carryOf(
  scope: Scope,
  session: Session,
  { chat, shelf, faults, ...documents }: Snapshot,
  occasion: Material["occasion"],
): Promise<string> {
  const most = Math.max(
    RANGES.carryTokens.least,
    (session.requestContext()?.contextWindow ?? Infinity) * MOST_OF_WINDOW,
  );
  const material = (factor: number): Material => ({
    ...documents,
    occasion,
    budget: Math.min(most, scope.settings.get().carryTokens * factor),
  });
  if (shelf && !faults.any) {
    const [written, skeleton = []] = await Promise.all(
      [documents.written, documents.skeleton].map(async (ledger) =>
        ledger && await faults.bear("sidecar", () => shelf.anchors(ledger))
      ),
    );
    const workspace = basename(dirname(shelf.folder));
    const search = () => relatedMemories(scope, workspace, [...written ?? [], ...skeleton]);
    const memories = await faults.bear("index", search, INDEX_PATIENCE_MS) ?? [];
    if (!faults.any) return anchorTable(material(1), { written, skeleton }, memories);
  }
  return flatLayers(material(FLAT_FACTOR), chat.items);
}

/** This workspace's notes on the goal and the next step, by meaning too where a model is set up. */
async function relatedMemories(scope: Scope, workspace: string, anchors: Anchor[]) {
  const query = ["goal", "next"].map((type) => clip(anchors.find((anchor) => anchor.type === type)?.text ?? "", 200));
  if (!query.some(Boolean)) return [];
  const { hits } = await scope.search({
    query: query.join(" "),
    workspace,
    onlyWorkspace: true,
    onlyRelevant: true,
    limit: 20,
    patienceMs: INDEX_PATIENCE_MS / 4,
  });
  return hits.filter(({ kind }) => ["notes", "log", "reflection"].includes(kind)).slice(0, RELATED_MEMORIES)
    .map(({ shortId, l0 }) => ({ id: shortId, l0 }));
}
