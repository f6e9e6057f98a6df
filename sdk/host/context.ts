import type { hostEvents } from "../contract/events.ts";
import type { CustomHostServices, HostServices } from "../contract/host-services.ts";
import type { Advised } from "../contract/refused.ts";
import type { CordisMembers, Listed } from "../runtime/context-types.ts";
import type { Scope } from "../runtime/lifetime.ts";
import type { Wording } from "../runtime/wire.ts";

/** What every host half has, whatever it injects. The SDK's functions take this. */
export interface HostScope extends Scope, CordisMembers<HostServices, typeof hostEvents, CustomHostServices> {
  /** DSH's home folder. */
  readonly dshHome: string;
  /** The folder for this plugin's data, under DSH's home. It may not exist yet. */
  readonly dataDir: string;
  /** Whether a browser has DSH's page open, as seen by the page half of any Tenon plugin. */
  readonly pages: { readonly isOpen: boolean; readonly lastSeen: number | undefined };
  /** The path of a file in the installed package, such as an asset. */
  fileOf(path: string): string;
  /** Tells every open page that something changed: its `onChange` and `watch` of this topic run. */
  notify(topic: string): void;
  /** Shows the user a notice in the page, now or when one opens, and prints it in DSH's terminal. */
  tell(text: Wording, options?: { readonly isError?: boolean }): void;
}

/** A host half's context: its scope, its configuration, and the services that it lists. */
export type HostContext<Inject = never, Optional = never, Config = unknown> = Advised<
  "To use a service, add its name to inject or optional",
  HostScope & { readonly config: Config } & Listed<HostServices, Inject, Optional>
>;
