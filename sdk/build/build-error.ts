import { type BuildFailure, formatMessages } from "esbuild";

/** A fault in the plugin that is being built. The message names the file, the cause and the mend. */
export class BuildError extends Error {
  /** Commands exit with 1 on it, as on any fault of their input. */
  override readonly name = "InputError";
}

/** Throws esbuild's failure again with its code frames. */
export async function explainFailure(failure: BuildFailure): Promise<never> {
  if (!failure.errors) throw failure;
  const frames = await formatMessages(failure.errors, { kind: "error", color: false });
  throw new BuildError(`Cannot build the plugin:\n\n${frames.join("").trimEnd()}`, { cause: failure });
}
