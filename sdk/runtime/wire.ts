// What the page and the host say to each other. Every message is one call of the plugin's channel.
import type { Language } from "../contract/client-shapes.ts";

/** The one endpoint of a plugin's channel. */
export const ENDPOINT = "call";
/** The topic on which the host announces that its notices changed. */
export const NOTICES_TOPIC = "tenon:notices";

/** A channel is one path segment, so a scoped name is flattened. */
export const channelOf = (plugin: string): string => `tenon.${plugin.replace(/^@/, "").replace(/[^\w.-]/g, "--")}`;

/** Text for the user, in one language or in both. */
export type Wording = string | Readonly<Record<Language, string>>;

/** Something that a plugin has to tell the user. */
export interface Notice {
  readonly id: string;
  readonly text: Wording;
  readonly isError: boolean;
}

/** An HTTP request or response as JSON. */
export interface Packed {
  readonly headers: [string, string][];
  readonly text?: string;
  readonly base64?: string;
}

/** How far a browser has followed the host's changes. A new `epoch` means that the host has restarted. */
export interface Cursor {
  readonly epoch: string;
  readonly revision: number;
}

/** What changed after a cursor, as `[plugin, topic]`; `null` where anything may have. */
export interface Changes extends Cursor {
  readonly topics: readonly (readonly [string, string])[] | null;
}

/** Each operation of the channel, with its answer. */
export interface Operations {
  fetch(request: Packed & { url: string; method: string }): Packed & { status: number };
  changes(request: { after?: Cursor; holds: boolean }): Changes;
  notices(request: { dismiss?: string }): readonly Notice[];
  status(request: object): { isActive: boolean; failure?: string };
}

/** A call of one operation. */
export type Call<Name extends keyof Operations = keyof Operations> = {
  [Op in Name]: { op: Op } & Parameters<Operations[Op]>[0];
}[Name];

export const failureWording = (what: string, message: string): Wording => ({
  en: `Something failed (${what}): ${message}`,
  zh: `出错了（${what}）：${message}`,
});

const CHUNK = 0x8000;

/** Packs a body as text where it is JSON, the usual case, and else as base64. */
export async function pack(message: Request | Response): Promise<Packed> {
  const headers = [...message.headers];
  if (message.headers.get("content-type")?.startsWith("application/json")) {
    return { headers, text: await message.text() };
  }
  const bytes = new Uint8Array(await message.arrayBuffer());
  let binary = "";
  for (let at = 0; at < bytes.length; at += CHUNK) binary += String.fromCharCode(...bytes.subarray(at, at + CHUNK));
  return { headers, base64: btoa(binary) };
}

export function bodyOf({ text, base64 }: Packed): BodyInit | null {
  if (!base64) return text || null;
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}
