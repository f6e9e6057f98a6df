import { readFile } from "node:fs/promises";
import { delimiter, dirname, join } from "node:path";
import process from "node:process";
import { SetupError } from "../errors.ts";
import { cacheFolder, setUpOnce, setUpPackage, setUpStep, writeManifest } from "./cache.ts";
import pinned from "./dsh.package.json" with { type: "json" };
import { findNode } from "./node.ts";

const DSH = "@deepseek-ai/dsh";
const PINNED_PNPM = "10.34.11";

/** Which versions to test on. */
export interface ToolchainOptions {
  /** An exact DSH version. Default: `TENON_DSH_VERSION`, else the pinned one. */
  dshVersion?: string;
  /** The exact pnpm version behind `dsh plugin`. Default: `TENON_PNPM_VERSION`, else the pinned pnpm 10. */
  pnpmVersion?: string;
}

/** The programs that a private DSH needs. */
export interface Toolchain {
  /** The Node executable. */
  node: string;
  /** DSH's command, a script for that Node. */
  dsh: string;
  /** The version of DSH. */
  dshVersion: string;
  /** The `node_modules` folder that holds DSH and its packages. */
  dshModules: string;
  /** A PATH that finds this Node and pnpm first. */
  path: string;
}

let node: Promise<string> | undefined;

/** Finds or installs Node, pnpm and DSH. Only the first call on a machine downloads anything. */
export async function setUpToolchain(options: ToolchainOptions = {}): Promise<Toolchain> {
  const dshVersion = exact("DSH", options.dshVersion ?? (process.env.TENON_DSH_VERSION || pinned.dependencies[DSH]));
  const pnpmVersion = exact("pnpm", options.pnpmVersion ?? (process.env.TENON_PNPM_VERSION || PINNED_PNPM));
  const executable = await (node ??= findNode());
  const pathWith = async (pnpm: string): Promise<string> =>
    [join(await setUpPackage("pnpm", pnpm), ".bin"), dirname(executable), process.env.PATH].join(delimiter);

  const folder = await setUpOnce(`dsh-${dshVersion}`, async (cwd) => {
    // The overrides belong to the pinned version alone.
    const isPinned = dshVersion === pinned.dependencies[DSH];
    await writeManifest(cwd, isPinned ? pinned : { private: true, dependencies: { [DSH]: dshVersion } });
    const flags = ["--ignore-workspace", "--config.node-linker=hoisted", "--store-dir", join(cacheFolder(), "store")];
    await setUpStep("pnpm", ["install", ...flags], { cwd, env: { ...process.env, PATH: await pathWith(PINNED_PNPM) } });
  });
  const dshModules = join(folder, "node_modules");
  const { bin } = JSON.parse(await readFile(join(dshModules, DSH, "package.json"), "utf8"));
  const dsh = join(dshModules, DSH, bin.dsh);
  return { node: executable, dsh, dshVersion, dshModules, path: await pathWith(pnpmVersion) };
}

function exact(program: string, version: string): string {
  if (/^\d+\.\d+\.\d+(-[\w.-]+)?$/.test(version)) return version;
  throw new SetupError(`Cannot set up ${program}: version is "${version}", expected an exact one such as 1.2.3`);
}
