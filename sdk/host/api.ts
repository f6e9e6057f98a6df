import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { Env, MiddlewareHandler } from "hono";
import { HTTPException } from "hono/http-exception";
import { validator } from "hono/validator";
import { parse } from "./schema.ts";

/** The middleware that {@link validated} makes: the page sends the schema's input, the handler reads its output. */
export type Validation<Target extends string, Schema extends StandardSchemaV1> = MiddlewareHandler<Env, string, {
  in: { [Key in Target]: StandardSchemaV1.InferInput<Schema> };
  out: { [Key in Target]: StandardSchemaV1.InferOutput<Schema> };
}>;

/**
 * Hono middleware that checks a part of the request against a schema, and types the page's call with it.
 * The handler reads the result with `c.req.valid(target)`; a refused request gets a 400 that says what is wrong.
 */
export function validated<Target extends "json" | "query" | "param", Schema extends StandardSchemaV1>(
  target: Target,
  schema: Schema,
): Validation<Target, Schema> {
  const check = (value: unknown): Promise<unknown> =>
    parse(schema, value, "request").catch((cause: Error) => {
      throw cause.name === "SchemaError" ? new HTTPException(400, { message: cause.message, cause }) : cause;
    });
  return validator(target as "json", check) as unknown as Validation<Target, Schema>;
}
