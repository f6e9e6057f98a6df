import { readFileSync } from "node:fs";
import { join } from "node:path";

/** The version of the DSH that last ran in a home: each boot links its packages under `profiles/node_modules`. */
export function installedVersion(home: string): string | undefined {
  try {
    const { version } = JSON.parse(
      readFileSync(join(home, "profiles/node_modules/@deepseek-ai/dsh/package.json"), "utf8"),
    );
    return isVersion(version) ? version : undefined;
  } catch {
    return undefined;
  }
}

/** Whether a text is an exact version, such as `0.1.0-rc.8`. */
export function isVersion(text: unknown): text is string {
  return typeof text === "string" &&
    /^(0|[1-9]\d{0,5})(\.(0|[1-9]\d{0,5})){2}(-[a-z]+(\.(0|[1-9]\d{0,5}))?)?$/.test(text);
}
