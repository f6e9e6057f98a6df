import process from "node:process";
import { InvalidArgumentError, Option } from "commander";

/** The `--port` option of a command that serves a private DSH. */
export function portOption(): Option {
  return new Option("--port <number>", "the port to listen on (default: a free one)").argParser((text) => {
    if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
    throw new InvalidArgumentError("Expected a number up to 65535.");
  });
}

/** Settles at Ctrl+C or SIGTERM. A second signal ends the process at once. */
export function interrupted(): Promise<void> {
  const signals = ["SIGINT", "SIGTERM"] as const;
  return new Promise((resolve) => {
    const settle = (): void => {
      for (const signal of signals) process.off(signal, settle);
      resolve();
    };
    for (const signal of signals) process.on(signal, settle);
  });
}
