import type { InEveryVersion, TypeOf } from "../contract/entry.ts";
import type { Refused } from "../contract/refused.ts";
import type { Undo } from "./lifetime.ts";

/** Asks for `someVersions: true` where a table's entry is missing from some DSH versions. */
export type VersionConsent<Table, Name extends keyof Table> = Name extends InEveryVersion<Table> ? unknown
  : {
    readonly someVersions:
      | true
      | Refused<`Not every DSH version has "${Name & string}": use another, or accept that with someVersions: true`>;
  };

/** The options of a listener. */
export interface ListenOptions {
  /** Runs it before the listeners that are there already. */
  readonly prepend?: boolean;
}

/** What both halves get from Cordis, guarded and undone when the plugin is unloaded. */
export interface CordisMembers<Services, Events, Provided> {
  /** Listens to an event. A listener that fails is reported, and the event goes on as if it were not there. */
  on<Event extends keyof Events>(
    event: Event,
    listener: TypeOf<Events[Event]>,
    ...options: Event extends InEveryVersion<Events> ? [options?: ListenOptions]
      : [options: ListenOptions & VersionConsent<Events, Event>]
  ): () => void;
  /** A service, if this DSH has it now. */
  get<Name extends keyof Services>(service: Name): Services[Name] | undefined;
  /** Runs `start` whenever a service appears, and what it returns when the service or the plugin goes. */
  when<Name extends keyof Services>(service: Name, start: (service: Services[Name]) => Undo | void): () => void;
  /** Offers one of your own services to other plugins. */
  provide<Name extends keyof Provided>(service: Name, value: Provided[Name]): () => void;
}

/** The services that a context has: certainly those in `inject`, and perhaps those in `optional`. */
export type Listed<Services, Inject, Optional> =
  & { readonly [Name in Inject & keyof Services]: Services[Name] }
  & { readonly [Name in Exclude<Optional, Inject> & keyof Services]: Services[Name] | undefined };

/** Passes a service's name on if a plugin may list it; else explains why not. */
export type Listable<Name extends string, Allowed, Known, OtherHalf, Half extends string> = Name extends Allowed ? Name
  : Name extends Known ? Refused<`Not every DSH version has "${Name}": list it in optional, not in inject`>
  : Name extends OtherHalf
    ? Refused<`"${Name}" is not in the ${Half}: use it in the other half, and call that through the api`>
  : Refused<`No service is named "${Name}": mend the spelling, or declare it in Custom${Capitalize<Half>}Services`>;
