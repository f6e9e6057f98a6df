import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";

// Its stdin closes however the parent ends, SIGKILL included. The last line written lists the processes to end.
const SCRIPT = `
const fs = require("node:fs");
const pids = JSON.parse(fs.readFileSync(0, "utf8").trim().split("\\n").pop() || "[]");
const signal = (name) => pids.filter((pid) => {
  try { return process.kill(process.platform === "win32" ? pid : -pid, name); } catch {}
}).length;
(async () => {
  signal("SIGTERM");
  for (let i = 0; i < 60 && signal(0); i++) await new Promise((resolve) => setTimeout(resolve, 50));
  signal("SIGKILL");
  fs.rmSync(process.argv[1], { recursive: true, force: true, maxRetries: 10 });
})();
`;

/** A small process that outlives this one just long enough to end DSH and to remove its scratch folder. */
export class Reaper {
  readonly #child: ChildProcess;
  readonly #exited: Promise<unknown>;
  readonly #pids = new Set<number>();

  constructor(node: string, scratch: string) {
    this.#child = spawn(node, ["-e", SCRIPT, scratch], {
      detached: true,
      windowsHide: true,
      stdio: ["pipe", "ignore", "ignore"],
    });
    this.#exited = once(this.#child, "exit");
  }

  /** Has the process group that `child` leads ended, should it still run then. */
  watch(child: ChildProcess): void {
    const tell = (): void => {
      if (this.#child.stdin!.writable) this.#child.stdin!.write(`${JSON.stringify([...this.#pids])}\n`);
    };
    if (child.pid === undefined) return;
    this.#pids.add(child.pid);
    tell();
    child.on("exit", () => {
      this.#pids.delete(child.pid!);
      tell();
    });
  }

  /** Cleans up now. */
  async reap(): Promise<void> {
    this.#child.stdin!.end();
    await this.#exited;
  }
}
