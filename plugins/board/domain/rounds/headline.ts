/** A card finds its round by the start of the tool's answer: unlike `meta`, every preset passes that on. */

export interface RoundId {
  boardId: string;
  revision: number;
}

export const headline = ({ boardId, revision }: RoundId): string =>
  `Board open: boardId ${JSON.stringify(boardId)}, revision ${revision}`;

/** The round that a result's text names; nothing if another plugin wrote it. */
export function roundIn(resultText: string): RoundId | undefined {
  const [, quoted, revision] = /^Board open: boardId ("(?:[^"\\]|\\["\\bfnrt]|\\u[0-9a-f]{4})*"), revision (\d+)/
    .exec(resultText) ?? [];
  return quoted ? { boardId: JSON.parse(quoted), revision: Number(revision) } : undefined;
}
