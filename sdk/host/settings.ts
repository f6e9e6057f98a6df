import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { HostScope } from "./context.ts";
import { parse } from "./schema.ts";
import { openStore, type StoreOptions, type StoreScope } from "./store.ts";

/** The schema and format of a plugin's settings. */
export interface SettingsOptions<Value> extends Pick<StoreOptions<Value>, "version" | "migrations"> {
  /** Gives every field a default, so that it accepts `{}`. */
  readonly schema: StandardSchemaV1<unknown, Value>;
  /** The name of the file, and the topic that pages are told of a change on; by default `settings`. */
  readonly name?: string;
}

/** What a user has set for a plugin. It follows them across browsers. */
export interface Settings<Value> {
  /** The settings now, defaults included. */
  get(): Value;
  /** Stores these fields, and tells the open pages. `undefined` puts a field back to its default. */
  update(fields: Partial<Value>): Promise<Value>;
}

/** Opens a plugin's settings. Only what the user changed is stored, so a later release's defaults still apply. */
export async function openSettings<Value extends object>(
  ctx: StoreScope & Pick<HostScope, "notify">,
  { schema, name = "settings", ...format }: SettingsOptions<Value>,
): Promise<Settings<Value>> {
  const asStored: StandardSchemaV1<unknown, object> = {
    "~standard": {
      version: 1,
      vendor: "tenon",
      async validate(value) {
        const result = await schema["~standard"].validate(value);
        return result.issues ? result : { value: value as object };
      },
    },
  };
  const store = openStore(ctx, { ...format, name: "settings", schema: asStored, initial: () => ({}) });
  let current = await parse(schema, await store.read(name), name);
  return {
    get: () => current,
    async update(fields) {
      current = await parse(schema, await store.update(name, (stored) => ({ ...stored, ...fields })), name);
      ctx.notify(name);
      return current;
    },
  };
}
