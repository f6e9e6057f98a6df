import { clip } from "../text.ts";
import type { ChatItem } from "./chat.ts";

const LONGEST_MESSAGE = 20_000;
const LONGEST_RESULT = 2000;

function blockOf(item: ChatItem): string {
  if (item.role !== "tool") return `### ${item.role}\n${clip(item.text, LONGEST_MESSAGE)}`;
  // A command says why it failed at the end of its output.
  const half = LONGEST_RESULT / 2;
  const result = item.text.length > LONGEST_RESULT ? clip(item.text, half) + item.text.slice(-half) : item.text;
  return `### tool ${item.name}${item.failed ? " (failed)" : ""}\n${clip(item.input, half)}\n${result.toWellFormed()}`;
}

/** A chat as Markdown of at most about `length` characters. What does not fit is the oldest, and is counted. */
export function transcriptOf(chat: readonly ChatItem[], length: number): string {
  const blocks: string[] = [];
  let room = length;
  for (const item of chat.toReversed()) {
    const block = blockOf(item);
    if ((room -= block.length + 2) < 0) break;
    blocks.push(block);
  }
  if (blocks.length < chat.length) blocks.push(`(${chat.length - blocks.length} earlier messages are left out.)`);
  return blocks.reverse().join("\n\n");
}
