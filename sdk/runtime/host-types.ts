/** What the page and `plugin.ts` may know of a host half. It exists only as a type. */
export interface HostTypes<Config = unknown, ToolName = string, Api = unknown> {
  /** Never set. */
  readonly types?: { readonly config: Config; readonly toolName: ToolName; readonly api: Api };
}

/** One of the types that a host half carries. */
export type HostType<Host extends HostTypes, Key extends "config" | "toolName" | "api"> = NonNullable<
  Host["types"]
>[Key];
