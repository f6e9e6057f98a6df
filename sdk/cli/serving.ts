import process from "node:process";
import { InvalidArgumentError, Option } from "commander";

/** The `--port` option of a command that serves a private DSH. */
export function portOption(): Option {
  return new Option("--port <number>", "the port to listen on (default: a free one)").argParser((text) => {
    if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
    throw new InvalidArgumentError("Expected a number up to 65535.");
  });
}

/** Task runners pass on a Ctrl+C that the terminal has already delivered. */
const SAME_SIGNAL_MS = 1000;

/** Settles at Ctrl+C or SIGTERM. Asking again ends the process at once. */
export function interrupted(): Promise<void> {
  let first: number | undefined;
  return new Promise((resolve) => {
    const settle = (): void => {
      if (performance.now() - (first ??= performance.now()) > SAME_SIGNAL_MS) process.exit(130);
      resolve();
    };
    process.on("SIGINT", settle).on("SIGTERM", settle);
  });
}
