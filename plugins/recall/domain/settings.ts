import * as z from "zod";

export const RecallSettings = z.object({
  /** Whether user rules and relevant entries reach the model unasked. */
  inject: z.boolean().default(true),
  /** The most characters that one step is given that way. */
  injectChars: z.int().min(200).max(20_000).default(2000),
  /** Whether they may come from other workspaces. */
  otherWorkspaces: z.boolean().default(false),
  /** A mirror of Hugging Face, or a folder with the model's files. */
  modelSource: z.string().trim().max(2000).default(""),
});

export type RecallSettings = z.output<typeof RecallSettings>;
