import type { ContentBlock, Message } from "./messages.ts";

/** A provider's route and one of its models. */
export interface ModelSelection {
  /** Such as `deepseek-official`. */
  readonly provider: string;
  /** Such as `deepseek-v4-flash`. */
  readonly model: string;
  /** One of the model's own levels, such as `off`. */
  readonly reasoningEffort?: string;
}

/** A request to the `llm` service. */
export interface ModelRequest extends ModelSelection {
  /** The system prompt. */
  readonly system?: string;
  /** The conversation. */
  readonly messages: readonly Message[];
  /** The sampling temperature. */
  readonly temperature?: number;
  /** The most tokens to produce, reasoning included. */
  readonly maxTokens?: number;
  /** Aborts the request. */
  readonly signal?: AbortSignal;
}

/** The tokens that a request used. */
export interface TokenUsage {
  /** Tokens read. */
  readonly inputTokens: number;
  /** Tokens written. */
  readonly outputTokens: number;
}

/** A piece of a model's reply. A failure is no exception: it arrives as the `finish` piece. */
export type ModelChunk =
  | { readonly type: "block-start" | "tool-call-delta" }
  | { readonly type: "text-delta" | "reasoning-delta"; readonly text: string }
  | { readonly type: "block-end"; readonly block: ContentBlock }
  | { readonly type: "usage"; readonly usage: TokenUsage }
  | {
    readonly type: "finish";
    readonly reason:
      | { readonly kind: "stop" | "tool-calls" | "max-tokens" }
      | {
        readonly kind: "error" | "aborted";
        readonly failure: { readonly code: string; readonly message: string; readonly status?: number };
      };
  };

/** What a provider says of a model. */
export interface ModelInfo {
  /** `image` is listed where the model reads pictures. */
  readonly inputModalities?: readonly string[];
  /** The size of its window, in tokens. */
  readonly context?: { readonly contextWindow: number };
  /** The output allowance of a request that names none. */
  readonly defaultMaxTokens?: number;
  /** The levels that `reasoningEffort` may name. */
  readonly reasoning?: { readonly efforts: readonly { readonly id: string }[] };
}
