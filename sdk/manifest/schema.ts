// @ts-types="@types/js-yaml"
import { JSON_SCHEMA, type Schema, Type } from "js-yaml";
import { isJs, js, type JsExpression } from "./patch.ts";

/** The YAML dialect that DSH reads patches in: JSON's values and the `!!js` scalar. */
export const patchSchema: Schema = JSON_SCHEMA.extend(
  new Type("tag:yaml.org,2002:js", {
    kind: "scalar",
    resolve: (data) => typeof data === "string",
    construct: js,
    predicate: isJs,
    represent: (data) => (data as JsExpression).__jsExpr,
  }),
);
