import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { writePackage } from "../testing/fixtures/package.fixture.ts";
import { reportFigure, setUpToolchain, timeOf } from "../testing/mod.ts";
import { setUpStep } from "../testing/toolchain/cache.ts";
import { pet } from "./fixtures/healthy.fixture.ts";

const parent = await mkdtemp(join(tmpdir(), "boot-bench-"));
try {
  await setUpToolchain();
  const tenon = fileURLToPath(new URL("../cli/main.ts", import.meta.url));
  const args = ["run", "-A", tenon, "check", writePackage(parent, pet), "--boot", "--call", 'pet_search={"text":"a"}'];
  reportFigure({
    name: "tenon check --boot",
    value: await timeOf(() => setUpStep(process.execPath, args), { runs: 3, warmUps: 0 }),
    unit: "ms",
    method: "The whole process, for a plugin with a tool, a tab and a settings page; DSH already set up; median of 3",
    target: { atMost: 30_000 },
  });
} finally {
  await rm(parent, { recursive: true });
}
