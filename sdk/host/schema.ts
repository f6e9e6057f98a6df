import type { StandardSchemaV1 } from "@standard-schema/spec";

/** A value that its schema refused. The message has a line for each place and what is wrong there. */
export class SchemaError extends Error {
  /** Tells it from other errors across bundles. */
  override readonly name = "SchemaError";
}

const LISTED_ISSUES = 10;

function describe({ path, message }: StandardSchemaV1.Issue): string {
  const place = path?.map((step) => String(typeof step === "object" ? step.key : step)).join(".");
  return `- ${place ? `${place}: ` : ""}${message.slice(0, 500)}`;
}

function accept<Output>(result: StandardSchemaV1.Result<Output>, subject: string): Output {
  if (!result.issues) return result.value;
  const lines = result.issues.slice(0, LISTED_ISSUES).map(describe);
  if (result.issues.length > LISTED_ISSUES) lines.push(`- and ${result.issues.length - LISTED_ISSUES} more`);
  throw new SchemaError(`Invalid ${subject}:\n${lines.join("\n")}`);
}

/** The schema's output for a value, or a {@link SchemaError} that names `subject`. */
export async function parse<Schema extends StandardSchemaV1>(
  schema: Schema,
  value: unknown,
  subject: string,
): Promise<StandardSchemaV1.InferOutput<Schema>> {
  return accept(await schema["~standard"].validate(value), subject);
}
