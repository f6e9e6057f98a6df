/** The machine could not be prepared: no fault of the plugin under test. */
export class SetupError extends Error {
  override name = "SetupError";
}

/** DSH refused an install, did not boot, or died. */
export class DshError extends Error {
  override name = "DshError";

  /** What DSH printed. */
  readonly output: string;

  constructor(summary: string, output: string) {
    super(`${summary}\n${output}`.trimEnd());
    this.output = output;
  }
}
