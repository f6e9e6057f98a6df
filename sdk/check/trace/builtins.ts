import { listOf } from "./functions.ts";
import { bounded, MAX_STRING } from "./operators.ts";
import { copyInto, store } from "./patterns.ts";
import { BLIND, MORE, type Run, STRING } from "./run.ts";
import { type Call, List, Native, Obj, Promised, Thing, truthOf, typeOf, UNKNOWN, type Value } from "./values.ts";

type Body = (call: Call, run: Run) => Value;

/** Something outside the package, of which some members are known. */
export class Known extends Thing {
  readonly #members: Readonly<Record<string, Value>>;
  readonly #body: Body | undefined;

  constructor(members: Record<string, Value | Body>, body?: Body) {
    super();
    this.type = body ? "function" : "object";
    this.#body = body;
    const entries = Object.entries(members);
    this.#members = Object.fromEntries(
      entries.map(([key, it]) => [key, typeof it === "function" ? new Native(it) : it]),
    );
  }

  override get(key: string): Value {
    return Object.hasOwn(this.#members, key) ? this.#members[key] : UNKNOWN;
  }

  override call(call: Call, run: Run): Value {
    return this.#body ? this.#body(call, run) : super.call(call, run);
  }
}

const unseen: Body = (call, run) => (run.escape(call.self), UNKNOWN.call(call, run));
const first: Body = ({ args }) => args[0];
const nothing: Body = () => undefined;

/** A function that calls its callbacks after the load, if ever. */
export const callsLater: Body = ({ args }, run) => (args.forEach((arg) => run.escape(arg)), UNKNOWN);

const hasOwn = (owner: Value, key: Value): Value => {
  if (!(owner instanceof Obj) || typeof key !== "string" || owner instanceof List) return UNKNOWN;
  return (owner.cells.has(key) ? owner.has(key) : owner.closed && owner.type === "object" ? false : null) ?? UNKNOWN;
};

/** Lists something for each key of an object. */
const enumerate = (pick: (owner: Obj, key: string, run: Run, call: Call) => Value): Body => (call, run) => {
  const [owner] = call.args;
  if (!(owner instanceof Obj)) return UNKNOWN;
  run.spend(owner.cells.size);
  return listOf([...owner.keys().map((key) => pick(owner, key, run, call)), ...owner.closed ? [] : [MORE]], run);
};
const keys = enumerate((_, key) => key);

const defineProperty: Body = ({ args: [owner, key, descriptor], node }, run) => {
  const known = owner instanceof Obj && typeof key === "string" && descriptor instanceof Obj && descriptor.closed;
  if (!known) {
    if (owner instanceof Obj) store(owner, typeof key === "string" ? key : undefined, UNKNOWN, run, node);
    run.escape(descriptor);
    return owner;
  }
  const getter = descriptor.peek("get");
  const plain = descriptor.has("value") !== false;
  // A getter's cell holds a value of its own, so that a doubtful definition shows as a change.
  owner.set(key, plain ? descriptor.peek("value") : new Thing(), run);
  Object.assign(owner.cells.get(key) ?? {}, { getter, hidden: truthOf(descriptor.peek("enumerable")) === false });
  return owner;
};

const objectMethods = {
  hasOwnProperty: new Native(({ self, args }) => hasOwn(self, args[0])),
};

const functionMethods: Record<string, Native> = {
  call: new Native(({ self, args, node }, run) => {
    return run.call(
      self,
      args[0] === MORE ? { self: UNKNOWN, args, node } : { self: args[0], args: args.slice(1), node },
    );
  }),
  apply: new Native(({ self, args: [receiver, list], node }, run) => {
    const known = list instanceof List && list.closed;
    if (!known) run.escape(list);
    return run.call(self, { self: receiver, args: known ? list.items : BLIND, node });
  }),
  bind: new Native(({ self: target, args: [self, ...bound] }, run) => {
    const made = new Native(({ args, node }, run) => run.call(target, { self, args: [...bound, ...args], node }));
    made.leak = () => [target, self, ...bound].forEach((value) => run.escape(value));
    return made;
  }),
};

/** An array method that calls its callback once for each item. */
const visiting = (collect: (results: Value[], list: List, run: Run) => Value): Native =>
  new Native((call, run) => {
    const { self, args: [callback], node } = call;
    if (!(self instanceof List) || !self.closed || !run.unrolls(node, self.items.length)) return unseen(call, run);
    const results = self.items.map((item, at) => run.call(callback, { self: undefined, args: [item, at, self], node }));
    return collect(results, self, run);
  });

const allPrimitive = (values: readonly Value[]): boolean => !values.some((value) => value instanceof Thing);

const listMethods: Record<string, Native> = {
  forEach: visiting(() => undefined),
  map: visiting((results, _, run) => new List(run, results)),
  filter: visiting((results, { items }, run) => {
    const kept = items.filter((_, at) => truthOf(results[at]) !== false);
    return Object.assign(new List(run, kept), { open: results.some((result) => truthOf(result) === undefined) });
  }),
  push: new Native((call, run) => {
    const { self, args } = call;
    if (!(self instanceof List) || self.leaked) return unseen(call, run);
    self.open ||= run.doubts(self.born) || args.includes(MORE);
    for (const arg of args) self.items.push(arg);
    if (self.open) args.forEach((arg) => run.escape(arg));
    return UNKNOWN;
  }),
  includes: new Native(({ self, args }) =>
    self instanceof List && self.closed && allPrimitive([args[0], ...self.items])
      ? self.items.includes(args[0])
      : UNKNOWN
  ),
  join: new Native(({ self, args: [separator = ","] }, run) => {
    if (!(self instanceof List && self.closed && allPrimitive([separator, ...self.items]))) return UNKNOWN;
    const size = self.items.reduce<number>((sum, item) => sum + `${item}${separator}`.length, 0);
    run.spend(self.items.length + (size >> 8));
    return size > MAX_STRING ? UNKNOWN : self.items.join(String(separator));
  }),
};

const stringMethods = Object.fromEntries(
  (["startsWith", "endsWith", "includes", "trim", "slice", "toLowerCase", "toUpperCase"] as const).map((name) => [
    name,
    new Native(({ self, args }, run) => {
      if (typeof self !== "string" || !allPrimitive(args)) return UNKNOWN;
      run.spend(self.length >> 8);
      return bounded(Reflect.apply(self[name], self, args));
    }),
  ]),
);

/** A method that every object, array, function or string has. Those not modelled are unknown. */
export function inherited(owner: Thing, key: string): Value {
  const [methods, prototype]: [Record<string, Native>, object] = owner === STRING
    ? [stringMethods, String.prototype]
    : owner instanceof List
    ? [listMethods, Array.prototype]
    : owner.type === "function"
    ? [functionMethods, Function.prototype]
    : [objectMethods, Object.prototype];
  return Object.hasOwn(methods, key) ? methods[key] : key in prototype ? UNKNOWN : undefined;
}

const OBJECT_PROTOTYPE = new Known(objectMethods);
/** The key that stands for a well-known symbol. */
export const symbol = (name: string): string => `@@${name}`;

/** The globals of both platforms that loaders, bundlers' helpers and plugins' set-up code are written with. */
export const commonGlobals: Readonly<Record<string, Value>> = {
  undefined,
  Object: new Known({
    prototype: OBJECT_PROTOTYPE,
    defineProperty,
    keys,
    getOwnPropertyNames: keys,
    values: enumerate((owner, key, run, { node }) => owner.get(key, run, node)),
    entries: enumerate((owner, key, run, { node }) => new List(run, [key, owner.get(key, run, node)])),
    freeze: first,
    seal: first,
    hasOwn: ({ args }) => hasOwn(args[0], args[1]),
    getPrototypeOf: ({ args: [of] }) =>
      of instanceof Obj && of.type === "object" ? of.proto ?? OBJECT_PROTOTYPE : UNKNOWN,
    getOwnPropertyDescriptor: ({ args: [owner, key] }, run) => {
      const cell = owner instanceof Obj && typeof key === "string" && owner.cells.get(key);
      return cell ? Object.assign(Obj.of(run, { enumerable: !cell.hidden }), { open: true }) : UNKNOWN;
    },
    create: ({ args: [proto, more] }, run) =>
      Object.assign(new Obj(run), { proto: proto === OBJECT_PROTOTYPE ? undefined : proto, open: more !== undefined }),
    assign: ({ args: [target, ...sources], node }, run) => {
      for (const source of sources) copyInto(target, source, run, node);
      return target;
    },
  }, unseen),
  Array: new Known({
    isArray: ({ args: [value] }) => value instanceof Obj || !(value instanceof Thing) ? value instanceof List : UNKNOWN,
  }, unseen),
  Symbol: new Known({ toStringTag: symbol("toStringTag"), iterator: symbol("iterator") }, () => UNKNOWN),
  Boolean: new Known({}, ({ args }) => truthOf(args[0]) ?? UNKNOWN),
  String: new Known({}, ({ args }) => args[0] instanceof Thing ? UNKNOWN : String(args[0])),
  Promise: new Known({ resolve: ({ args }) => new Promised(args[0]) }, (call, run) => new Promised(unseen(call, run))),
  JSON: new Known({ stringify: () => UNKNOWN }),
  console: new Known({ log: nothing, info: nothing, warn: nothing, error: nothing, debug: nothing }),
  setTimeout: new Native(callsLater),
  setInterval: new Native(callsLater),
  queueMicrotask: new Native(callsLater),
};

/** Whether a value is certainly not a function. */
export function isNoFunction(value: Value): boolean {
  return typeOf(value) !== undefined && typeOf(value) !== "function";
}
