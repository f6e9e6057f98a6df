import type { ToolchainOptions } from "../toolchain/mod.ts";

/** What a private DSH holds when it boots. */
export interface DshOptions extends ToolchainOptions {
  /**
   * What to install, by `dsh plugin add`: a tarball, a package folder (linked),
   * or a source folder with a `plugin.ts` (built, then linked).
   */
  plugins?: (string | URL)[];
  /** A real model in place of the scripted one. */
  realModel?: { apiKey: string; baseUrl?: string };
  /** Entries of DSH's `settings.yaml`, by namespace. */
  settings?: Record<string, unknown>;
  /** The model's context window in tokens. A small one, with a large `usage` in a reply, forces compaction. */
  contextWindow?: number;
  /** The user's patch over the plugins' rows, such as `[{ id: "my-plugin", config: { limit: 3 } }]`. */
  patch?: object[];
  /** Text files to put in `$DSH_HOME` before the first boot, by relative path. */
  files?: Record<string, string>;
  /** More environment variables for DSH, which otherwise inherits almost none. */
  env?: Record<string, string>;
  /** A folder to keep everything in, which outlives `stop()`. Default: a scratch folder that does not. */
  folder?: string;
  /** The port to listen on. Default: a free one, kept across restarts. */
  port?: number;
  /** Milliseconds that a boot may take. Default: 120,000. */
  bootTimeout?: number;
  /** Receives what DSH prints, as it comes. */
  onOutput?: (text: string) => void;
}

/** Where and how a session starts. */
export interface SessionOptions {
  /** Its workspace, made if missing. Default: the private DSH's `workspace`. */
  cwd?: string;
  /** Its agent preset, such as `code` or `minimal`. Default: `standard`. */
  preset?: string;
}

/** How a conversation is stored. */
export interface StoreOptions extends SessionOptions {
  /** Its title. Default: the start of its first question. */
  title?: string;
  /** When its last turn ended; turns are a minute apart. Default: now. */
  endedAt?: Date;
  /** Characters in each streamed delta of an answer. Default: 4, about a token. */
  deltaLength?: number;
}
