/** What the tool answers. The card finds its round by the first line, which every preset passes on. */
import { inEnglish, nameOf } from "../content.ts";
import { survey } from "../protocol/message.ts";
import { ratioOf, TOOL_NAME } from "../protocol/wire.ts";
import type { Opened } from "./round.ts";

const NEXT = {
  draw: "The user is drawing. Do nothing more this turn; if they never draw, carry on as usual.",
  review: "The user will confirm your proposals or send them back for rework. Do nothing more this turn.",
};

export function toolResult({ round: { brief, content }, warnings }: Opened) {
  const { boardId, revision, mode, purpose, aspect } = brief;
  const bySource = { ai: content.proposals.length, user: content.regions.length };
  const colors = content.legend.map((color) =>
    `${color.id}=${nameOf(color, content.legend, inEnglish)}(${color.color})`
  );
  const { legend, regions } = survey({ ...content, regions: [] }, ratioOf(aspect), inEnglish).plan;
  const text = [
    `Board open: boardId ${JSON.stringify(boardId)}, revision ${revision}, mode ${mode}.`,
    `purpose ${purpose}, aspect ${aspect}, ${colors.length} colours, ` +
    `${bySource.ai} proposals of yours, ${bySource.user} regions of the user's.`,
    `Legend: ${colors.join(", ")}`,
    ...warnings.slice(0, 6).map((warning) => `! ${warning}`),
    NEXT[mode],
    'Their answer will come as a user message that starts with "[partition-board]".',
  ].join("\n");
  return {
    text,
    data: {
      tool: TOOL_NAME,
      boardId,
      revision,
      mode,
      purpose,
      aspect,
      legend,
      regionCount: bySource.ai + bySource.user,
      regionCountBySource: bySource,
      regions,
      warnings: warnings.slice(0, 12),
    },
  };
}

export interface RoundId {
  boardId: string;
  revision: number;
}

/** The round that a result's text names; nothing if another plugin wrote it. */
export function roundIn(resultText: string): RoundId | undefined {
  const [, quoted, revision] = /^Board open: boardId ("(?:[^"\\]|\\["\\bfnrt]|\\u[0-9a-f]{4})*"), revision (\d+)/
    .exec(resultText) ?? [];
  return quoted ? { boardId: JSON.parse(quoted), revision: Number(revision) } : undefined;
}
