import type { AnyNode, Pattern } from "acorn";
import { evaluate, evaluateKey } from "./expressions.ts";
import type { Run } from "./run.ts";
import type { Scope } from "./scope.ts";
import { isNullish, List, Obj, Thing, typeOf, UNKNOWN, type Value } from "./values.ts";

/** `declare` gives a hoisted name its first value; `parameter` makes the name as well. */
export type Binding = "assign" | "declare" | "parameter";

/** Stores a value in a variable, a property, or the parts of a destructuring pattern. */
export function bind(target: Pattern, value: Value, scope: Scope, binding: Binding): void {
  const { run } = scope;
  switch (target.type) {
    case "Identifier":
      return bindName(target.name, value, scope, binding, target);
    case "MemberExpression": {
      const owner = target.object.type === "Super" ? UNKNOWN : evaluate(target.object, scope);
      return store(owner, evaluateKey(target.property, target.computed, scope), value, run, target);
    }
    case "AssignmentPattern": {
      const type = typeOf(value);
      if (type === undefined) run.escape(run.doubt(() => evaluate(target.right, scope)));
      return bind(target.left, type === "undefined" ? evaluate(target.right, scope) : value, scope, binding);
    }
    case "ArrayPattern":
      if (!(value instanceof List && value.closed)) run.escape(value);
      return target.elements.forEach((element, index) => {
        const known = value instanceof List && value.closed && element?.type !== "RestElement";
        if (element) bind(element, known ? value.items[index] : UNKNOWN, scope, binding);
      });
    case "RestElement":
      return bind(target.argument, UNKNOWN, scope, binding);
    case "ObjectPattern":
      for (const property of target.properties) {
        const key = property.type === "Property" ? evaluateKey(property.key, property.computed, scope) : undefined;
        if (key === undefined) run.escape(value);
        const part = key === undefined ? UNKNOWN : run.get(value, key, property as AnyNode);
        bind(property.type === "Property" ? property.value : property, part, scope, binding);
      }
  }
}

function bindName(name: string, value: Value, scope: Scope, binding: Binding, node: AnyNode): void {
  const { run } = scope;
  if (binding === "parameter") return void scope.declare(name, value);
  const cell = scope.find(name);
  if (!cell) return store(run.platform.global("globalThis", run)?.value, name, value, run, node);
  if (binding === "assign" && cell.constant) run.fail(`assigns to the constant "${name}"`, node);
  // Nothing can read a `let` or `const` unless its declaration ran, so that write is never in doubt.
  if (cell.pending) Object.assign(cell, { value, pending: false });
  else run.write(cell, value);
}

/** Sets a property whose key may be unknown. */
export function store(owner: Value, key: string | undefined, value: Value, run: Run, node: AnyNode): void {
  if (key !== undefined && owner instanceof Thing) return owner.set(key, value, run, node);
  if (isNullish(owner)) run.fail(`sets a property of ${owner}`, node);
  if (owner instanceof Obj) owner.open = true;
  run.escape(owner);
  run.escape(value);
}

/** What spreading an object and `Object.assign` do. */
export function copyInto(target: Value, from: Value, run: Run, node: AnyNode): void {
  if (!(from instanceof Thing) || from.type === "undefined") return;
  if (target instanceof Obj && !(from instanceof Obj && from.closed)) {
    // Unknown keys may replace any that were there.
    for (const key of target.keys()) target.set(key, run.join([target.peek(key), UNKNOWN]), run);
    target.open = true;
  }
  if (!(from instanceof Obj)) return;
  run.spend(from.cells.size);
  for (const key of from.keys()) store(target, key, from.get(key, run, node), run, node);
}
