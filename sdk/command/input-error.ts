/** A fault in what the user gave the command. Its message names the cause and the mend. */
export class InputError extends Error {
  /** Tells it from other errors across bundles. */
  override readonly name = "InputError";
}
