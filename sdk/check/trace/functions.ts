import type { AnyNode, Class as ClassNode, Function as FunctionNode, PropertyDefinition } from "acorn";
import { evaluate, evaluateKey } from "./expressions.ts";
import { bind } from "./patterns.ts";
import { argument, BLIND, MAX_REPEATS, MORE, type Run } from "./run.ts";
import { Frame, hoistedIn, Scope } from "./scope.ts";
import type { Source } from "./source.ts";
import { walkBlock } from "./statements.ts";
import { type Call, List, Obj, Promised, Thing, UNKNOWN, type Value } from "./values.ts";

const MAX_CALL_DEPTH = 48;
/** How often a function is walked: during the load, on a doubtful path, and after the load. */
const MAX_VISITS = { load: 3000, doubtful: 24, late: 2 };

/** A function of the traced code. */
export class Closure extends Obj {
  override type = "function";
  readonly node: FunctionNode;
  readonly #scope: Scope;
  readonly #source: Source;
  /** What `this` is when unseen code calls a method. */
  owner: Value = UNKNOWN;
  #walked = false;

  constructor(node: FunctionNode, scope: Scope) {
    super(scope.run, node as AnyNode);
    this.node = node;
    this.#scope = scope;
    this.#source = scope.run.source;
  }

  override get(key: string, run: Run, node: AnyNode, self?: Value): Value {
    if (key === "prototype" && !this.cells.has(key)) this.define(key, new Obj(run)).hidden = true;
    return super.get(key, run, node, self);
  }

  override call(call: Call, run: Run): Value {
    if (this.node.generator) {
      run.doubt(() => this.walk(call, run));
      return UNKNOWN;
    }
    if (!this.node.async) return this.walk(call, run);
    if (run.awaited.has(call.node)) return new Promised(this.walk(call, run));
    // A promise that is kept may have its rejection handled out of sight.
    const fatal = run.dropped.has(call.node) && run.platform.diesOfRejections;
    return new Promised(run.doubt(() => this.walk(call, run), fatal ? "load" : "maybe"));
  }

  override construct(call: Call, run: Run): Value {
    const self = call.self ?? Object.assign(new Obj(run), { proto: this.get("prototype", run, call.node) });
    const result = this.walk({ ...call, self }, run);
    return result instanceof Thing ? result : self;
  }

  override leak(run: Run): void {
    super.leak(run);
    this.schedule(run);
  }

  /** Walks the body after the load, unless it has been walked by then. */
  schedule(run: Run): void {
    run.defer(() => {
      if (!this.#walked) run.escape(this.call({ self: this.owner, args: BLIND, node: this.node as AnyNode }, run));
    });
  }

  /** Walks the body straight through, whether or not it is async or a generator. */
  walk(call: Call, run: Run): Value {
    const visits = run.visits.get(this.node as AnyNode) ?? 0;
    const informed = call.args.some((arg) => arg !== UNKNOWN && arg !== MORE);
    const limit = this.#visitsAllowed(call, run, informed);
    if (visits >= limit || run.callDepth >= MAX_CALL_DEPTH) {
      run.escape(call.self);
      for (const arg of call.args) run.escape(arg);
      return UNKNOWN;
    }
    run.visits.set(this.node as AnyNode, visits + 1);
    this.#walked ||= run.late || informed;
    // The last walk is a doubtful one, so that what the calls after it would change is forgotten.
    return visits + 1 >= limit ? run.doubt(() => this.#body(call, run)) : this.#body(call, run);
  }

  #visitsAllowed({ args }: Call, run: Run, informed: boolean): number {
    // A small helper may be called for each of a bundle's modules; a large function is not.
    if (run.reach === "load") {
      return MAX_VISITS.load / (1 + (this.node.end - this.node.start) / 100) + MAX_VISITS.doubtful;
    }
    if (!run.late) return informed ? MAX_VISITS.doubtful : MAX_REPEATS;
    return args.some((arg) => arg instanceof Thing && "isContext" in arg) ? MAX_VISITS.doubtful : MAX_VISITS.late;
  }

  #body({ self, args }: Call, run: Run): Value {
    const { node } = this;
    const { source, depth } = run;
    const scope = new Scope(run, this.#scope, new Frame());
    run.source = this.#source;
    run.callDepth++;
    if (node.type !== "ArrowFunctionExpression") {
      if (node.type === "FunctionExpression" && node.id) scope.declare(node.id.name, this);
      scope.declare("this", self ?? UNKNOWN);
      if (this.#source.usesArguments) scope.declare("arguments", listOf(args, run));
    }
    for (const name of hoistedIn(node.body)) scope.declare(name, undefined);
    node.params.forEach((parameter, index) => {
      const rest = parameter.type === "RestElement";
      const value = rest
        ? listOf(args.slice(Math.min(index, args.at(-1) === MORE ? args.length - 1 : index)), run)
        : argument(args, index);
      bind(rest ? parameter.argument : parameter, value, scope, "parameter");
    });
    const { results } = scope.frame;
    if (node.body.type !== "BlockStatement") results.push(evaluate(node.body, scope));
    else if (!walkBlock(node.body.body, scope)) results.push(undefined);
    run.leave(depth);
    run.callDepth--;
    run.source = source;
    return results.length > 0 ? run.join(results) : UNKNOWN;
  }
}

/** The array that some arguments make. */
export function listOf(args: readonly Value[], run: Run, node?: AnyNode): List {
  const open = args.at(-1) === MORE;
  return Object.assign(new List(run, args.slice(0, open ? -1 : undefined), node), { open });
}

/** A class of the traced code. */
export class Class extends Obj {
  override type = "function";
  readonly prototype: Obj;
  readonly #scope: Scope;
  readonly #source: Source;
  readonly #fields: [string | undefined, PropertyDefinition][] = [];
  readonly #derived: boolean;
  #maker?: Closure;
  #constructed = false;

  constructor(node: ClassNode, outer: Scope) {
    const { run } = outer;
    super(run, node as AnyNode);
    this.#source = run.source;
    this.#derived = Boolean(node.superClass);
    this.proto = node.superClass ? evaluate(node.superClass, outer) : undefined;
    this.prototype = new Obj(run);
    if (node.superClass) this.prototype.proto = run.get(this.proto, "prototype", node.superClass);
    this.prototype.define("constructor", this).hidden = true;
    this.define("prototype", this.prototype).hidden = true;
    const scope = this.#scope = new Scope(run, outer, new Frame());
    if (node.id) scope.declare(node.id.name, this);
    scope.declare("super", this);
    scope.declare("this", this);

    const members = node.body.body.map((member) =>
      [member, member.type === "StaticBlock" ? undefined : evaluateKey(member.key, member.computed, scope)] as const
    );
    for (const [member, key] of members) {
      if (member.type !== "MethodDefinition") continue;
      const method = new Closure(member.value, scope);
      const holder = member.static ? this : this.prototype;
      if (member.kind === "constructor") this.#maker = method;
      else defineMember(holder, key, member.kind, method, run);
    }
    for (const [member, key] of members) {
      if (member.type === "StaticBlock") {
        const block = new Scope(run, scope, new Frame());
        walkBlock(member.body, block);
      } else if (member.type === "PropertyDefinition") {
        if (!member.static) this.#fields.push([key, member]);
        else defineMember(this, key, "init", member.value ? evaluate(member.value, scope) : undefined, run);
      }
    }
  }

  override call(call: Call, run: Run): Value {
    return this.construct({ ...call, self: undefined }, run);
  }

  override construct(call: Call, run: Run): Value {
    const self = call.self instanceof Obj ? call.self : Object.assign(new Obj(run), { proto: this.prototype });
    this.#constructed = true;
    for (const method of this.prototype.contents()) if (method instanceof Closure) method.owner = self;
    if (!this.#derived) this.#initialize(self, run);
    else if (!this.#maker) this.callSuper({ ...call, self }, run);
    const result = this.#maker?.walk({ ...call, self }, run);
    return result instanceof Thing ? result : self;
  }

  /** What `super(…)` does. */
  callSuper(call: Call, run: Run): void {
    if (run.callDepth++ < MAX_CALL_DEPTH && this.proto instanceof Thing) this.proto.construct(call, run);
    if (call.self instanceof Obj) this.#initialize(call.self, run);
    run.callDepth--;
  }

  override leak(run: Run): void {
    super.leak(run);
    run.defer(() => this.#constructed || run.callBlindly(this));
  }

  #initialize(self: Obj, run: Run): void {
    if (run.callDepth >= MAX_CALL_DEPTH) return run.escape(self);
    const scope = new Scope(run, this.#scope);
    const { source } = run;
    scope.declare("this", self);
    run.source = this.#source;
    run.callDepth++;
    for (const [key, { value }] of this.#fields) {
      defineMember(self, key, "init", value ? evaluate(value, scope) : undefined, run);
    }
    run.callDepth--;
    run.source = source;
  }
}

/** Adds a member to an object literal, a class or an instance. */
export function defineMember(holder: Obj, key: string | undefined, kind: string, value: Value, run: Run): void {
  if (key === undefined || key === "__proto__" || kind === "set") {
    // What a setter does with a value is out of sight.
    holder.open = true;
    run.escape(value);
    if (key !== undefined && kind === "set" && !holder.cells.has(key)) holder.define(key, UNKNOWN);
  } else if (kind === "get") holder.define(key, UNKNOWN).getter = value;
  else holder.define(key, value);
}
