import type { Llm } from "../contract/host-shapes.ts";
import type { ModelRequest, TokenUsage } from "../contract/model-shapes.ts";
import { messageOf } from "../runtime/lifetime.ts";
import { abortable } from "./abortable.ts";
import type { HostScope } from "./context.ts";

/** One question to a model, outside any conversation. */
export interface ModelCall {
  /** The user message. */
  readonly prompt: string;
  /** The system prompt. */
  readonly system?: string;
  /** The provider's route; by default that of the user's default model. */
  readonly provider?: string;
  /** The model; by default the user's default model. */
  readonly model?: string;
  /** The sampling temperature. */
  readonly temperature?: number;
  /** The most tokens to produce. */
  readonly maxTokens?: number;
  /** By default `off` where the model has that level, since reasoning would use up a small `maxTokens`. */
  readonly reasoningEffort?: string;
  /** 90 s by default. */
  readonly timeoutMs?: number;
  /** Aborts the call. In an API handler, pass `c.req.raw.signal`, so that it ends when the page leaves. */
  readonly signal?: AbortSignal;
}

/** A model's answer. */
export interface ModelReply {
  /** The text, which is never empty. */
  readonly text: string;
  /** Whether it stopped at `maxTokens`. */
  readonly isCut: boolean;
  /** The provider that answered. */
  readonly provider: string;
  /** The model that answered. */
  readonly model: string;
  /** The tokens used, if the provider says. */
  readonly usage?: TokenUsage;
}

/** A model call that gave no answer. */
export class ModelError extends Error {
  /** Tells it from other errors across bundles. */
  override readonly name = "ModelError";
  /** Why: DSH has no `llm` service, no model is chosen, time ran out, it was aborted, it failed, or it said nothing. */
  readonly code: "no-llm" | "no-route" | "timeout" | "aborted" | "failed" | "empty";

  /** The message is the provider's own, where it gave one. */
  constructor(code: ModelError["code"], message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

async function collect(llm: Llm, request: ModelRequest): Promise<ModelReply> {
  const { provider, model } = request;
  const levels = (await llm.resolveModelInfo(provider, model, request.signal)).reasoning?.efforts;
  const reasoningEffort = request.reasoningEffort ?? levels?.find(({ id }) => id === "off")?.id;
  let deltas = "";
  let blocks = "";
  let usage: TokenUsage | undefined;
  for await (const chunk of llm.stream({ ...request, reasoningEffort })) {
    if (chunk.type === "text-delta") deltas += chunk.text;
    else if (chunk.type === "block-end" && chunk.block.type === "text") blocks += chunk.block.text;
    else if (chunk.type === "usage") usage = chunk.usage;
    else if (chunk.type === "finish") {
      if ("failure" in chunk.reason) throw new ModelError("failed", chunk.reason.failure.message);
      const text = deltas || blocks;
      if (!text.trim()) throw new ModelError("empty", `${model} gave an empty reply`);
      return { text, isCut: chunk.reason.kind === "max-tokens", provider, model, usage };
    }
  }
  throw new ModelError("failed", `The reply of ${model} broke off`);
}

/** Asks a model once, at the user's cost. Anything but an answer is a {@link ModelError}. */
export async function callModel(ctx: Pick<HostScope, "name" | "get" | "signal">, call: ModelCall): Promise<ModelReply> {
  const { prompt, system, temperature, maxTokens, reasoningEffort, timeoutMs = 90_000 } = call;
  const llm = ctx.get("llm");
  if (!llm) throw new ModelError("no-llm", "This DSH has no llm service");
  const chosen = ctx.get("agentDefaultModel")?.currentSelection();
  const provider = call.provider || chosen?.provider;
  const model = call.model || (provider === chosen?.provider ? chosen?.model : undefined);
  if (!provider || !model) throw new ModelError("no-route", "No model is chosen: name one, or set a default in DSH");
  if (!llm.listProviders().some(({ id }) => id === provider)) {
    throw new ModelError("no-route", `DSH has no provider "${provider}": choose one from its model settings`);
  }

  const timeout = AbortSignal.timeout(timeoutMs);
  const signal = AbortSignal.any([ctx.signal, timeout, ...call.signal ? [call.signal] : []]);
  const content = [{ type: "text", text: prompt.toWellFormed() }] as const;
  const messages = [{ id: crypto.randomUUID(), role: "user", content, source: { kind: "user" } }];
  const request = { provider, model, messages, temperature, maxTokens, reasoningEffort, signal };
  try {
    return await abortable(collect(llm, { ...request, system: system?.toWellFormed() }), signal);
  } catch (cause) {
    if (timeout.aborted) throw new ModelError("timeout", `${model} did not answer within ${timeoutMs} ms`);
    if (signal.aborted) throw new ModelError("aborted", "The call was stopped", { cause: signal.reason });
    throw cause instanceof ModelError ? cause : new ModelError("failed", messageOf(cause), { cause });
  }
}
