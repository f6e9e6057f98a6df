// @ts-types="@types/js-yaml"
import { dump } from "js-yaml";
import type { Patch } from "./patch.ts";
import { patchSchema } from "./schema.ts";

/** Gives the text of a `cordis.patch.yml`, which DSH reads back as the same patch. */
export function writePatch(patch: Patch): string {
  return dump(patch, { schema: patchSchema, noRefs: true, lineWidth: -1 });
}
