/**
 * Follows what a plugin's two halves do while they load, from their syntax trees alone.
 * @module
 */
import type { Resolver } from "../package/resolver.ts";
import { BrowserPlatform } from "./browser.ts";
import { applySchema, fromPatch, type Refusal } from "./config.ts";
import { applyPlugin, Context, injectedBy, type Offer } from "./cordis.ts";
import { Closure } from "./functions.ts";
import { NodePlatform } from "./node.ts";
import type { Observation } from "./observations.ts";
import { OutOfSteps, type Run, type Seen, type Spot } from "./run.ts";
import { hoistedIn, Scope } from "./scope.ts";
import type { Source } from "./source.ts";
import { walkBlock } from "./statements.ts";
import { isNullish, Obj, Thing, truthOf, UNKNOWN, type Value } from "./values.ts";

/** A module to start as a plugin. */
export interface Mount<Row = unknown> {
  readonly row: Row;
  readonly file: string;
  /** The row's config; {@link ANY_CONFIG} where no row says. */
  readonly config: unknown;
  /** Services that the row asks for, besides the plugin's own. */
  readonly inject: readonly string[];
  /** Whether the row is certainly enabled. */
  readonly certain: boolean;
}

export const ANY_CONFIG = { __jsExpr: "" };

/** What a mounted module turned out to be. */
export interface Started<Row = unknown> extends Mount<Row> {
  /** The module's exports. */
  readonly exports: Value;
  /** What DSH takes for the plugin: the default export, if there is one. */
  readonly plugin: Value;
  readonly apply: Value;
  readonly Config: Value;
  /** The plugin's `inject` as written, and the names in it where all are known. */
  readonly injectValue: Value;
  readonly injected: readonly string[] | undefined;
  readonly refusals: readonly Refusal[];
  readonly spot: Spot;
}

/** All that was seen of one half. */
export class Trace<Row = unknown> {
  readonly plugins: Started<Row>[] = [];
  readonly half: "host" | "client";
  readonly sources: readonly Source[];
  /** Whether the walk ran to its end. */
  complete = true;
  readonly #run: Run;

  constructor(half: "host" | "client", run: Run, sources: readonly Source[], walk: (trace: Trace<Row>) => void) {
    this.half = half;
    this.sources = sources;
    this.#run = run;
    try {
      walk(this);
      run.finish();
    } catch (error) {
      if (!(error instanceof OutOfSteps || error instanceof RangeError)) throw error;
      this.complete = false;
    }
  }

  /** The observations of one kind, in the order in which they were made. */
  seen<Kind extends Observation["kind"]>(kind: Kind): Seen<Kind>[] {
    return this.#run.seen.filter((seen): seen is Seen & Seen<Kind> => seen.kind === kind);
  }

  /** The calls of one method of a service, such as `tools.register`. */
  calls(method: string): Seen<"call">[] {
    return this.seen("call").filter(({ service, member }) => `${service}.${member}` === method);
  }
}

function start<Row>(mount: Mount<Row>, exports: Value, offer: Offer, run: Run, spot: Spot): Started<Row> {
  const read = (owner: Value, key: string): Value =>
    owner instanceof Thing ? owner.get(key, run, spot.node) : undefined;
  const unwrap = (value: Value): Value => isNullish(read(value, "default")) ? value : read(value, "default");
  const outer = unwrap(exports);
  const marked = truthOf(read(outer, "__esModule"));
  const plugin = marked === false
    ? outer
    : marked
    ? unwrap(outer)
    : outer instanceof Obj && !outer.cells.has("default")
    ? outer
    : UNKNOWN;
  const [injectValue, Config] = [read(plugin, "inject"), read(plugin, "Config")];
  const apply = plugin instanceof Obj && plugin.type === "function" ? plugin : read(plugin, "apply");
  const injected = injectedBy(injectValue);
  const refusals: Refusal[] = [];
  const config = isNullish(Config) ? fromPatch(mount.config, run) : applySchema(Config, mount.config, run, refusals);
  const context = new Context(offer, injected && [...injected, ...mount.inject]);
  // A plain function that no row mounts is more likely a library's than a plugin.
  const library = mount.config === ANY_CONFIG && plugin instanceof Closure && injectValue === undefined;
  if (plugin instanceof Obj && apply instanceof Thing && !library) applyPlugin(plugin, context, config, run, spot.node);
  else run.note({ kind: "lend" }, spot.node);
  return { ...mount, exports, plugin, apply, Config, injectValue, injected, refusals, spot };
}

/** Loads each mounted module as Node would, and starts it as DSH would. */
export function traceHost<Row>(mounts: readonly Mount<Row>[], resolver: Resolver, offer: Offer): Trace<Row> {
  const node = new NodePlatform(resolver);
  const { run } = node;
  return new Trace("host", run, node.sources, ({ plugins }) => {
    for (const mount of mounts) {
      const walk = (): void => {
        const { namespace } = node.load(mount.file, run.source.program);
        const source = node.sources.find(({ file }) => file === mount.file);
        if (!source) return run.note({ kind: "lend" }, run.source.program);
        const outer = run.source;
        run.source = source;
        plugins.push(start(mount, namespace, offer, run, { source, node: source.program }));
        run.source = outer;
      };
      if (mount.certain) walk();
      else run.doubt(walk);
    }
  });
}

/** Runs a client bundle as the page would, and starts the module that it registers as `id`. */
export function traceClient(source: Source, id: string, offer: Offer): Trace<undefined> {
  const page = new BrowserPlatform();
  const { run, factories } = page;
  return new Trace("client", run, [source], ({ plugins }) => {
    page.runScript(source);
    // Under a wrong id the rest is still worth judging.
    const key = factories.has(id) ? id : [...factories.keys()].at(-1);
    const node = run.seen.findLast(({ kind }) => kind === "registration")?.node;
    if (key === undefined || !node) return;
    const mount = { row: undefined, file: source.file, config: undefined, inject: [], certain: true };
    const exports = page.materialize(key, node);
    page.started = true;
    plugins.push(start(mount, exports, offer, run, { source, node }));
  });
}

/** Evaluates a `!!js` expression as DSH does: with a row's context in scope, by name and as `ctx`. */
export function traceExpression(
  source: Source,
  injected: readonly string[] | undefined,
  resolver: Resolver,
  offer: Offer,
): Trace {
  const { run } = new NodePlatform(resolver);
  return new Trace("host", run, [source], () => {
    const scope = new Scope(run);
    const context = new Context(offer, injected);
    run.source = source;
    scope.declare("ctx", context);
    // What a row of another package waits for is unknown, so any service may be in scope.
    for (const name of [...offer.stock.ambient, ...injected ?? Object.keys(offer.stock.services)]) {
      scope.declare(name, UNKNOWN);
    }
    for (const name of hoistedIn(source.program)) scope.declare(name, undefined);
    walkBlock(source.program.body, scope);
  });
}
