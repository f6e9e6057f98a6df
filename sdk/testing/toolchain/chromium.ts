import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { createRequire } from "node:module";
import process from "node:process";
import type { Browser } from "playwright-core";
// @ts-types="@types/which"
import which from "which";
import { SetupError } from "../errors.ts";
import { setUpOnce, setUpStep } from "./cache.ts";
import { libraryFile } from "./library.ts";
import { findNode } from "./node.ts";
import { run } from "./run.ts";

type Playwright = typeof import("playwright-core");

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

const DISABLED_FEATURES = [
  // A full Chromium renders its address bar's pop-ups for every window, which is a third of the cost of a page.
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup",
  // Only the last such flag counts, so Playwright's own list is repeated.
  "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable",
  "LensOverlay,MediaRouter,PaintHolding,SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning",
  "AvoidCorsURLLoaderRestartOnRedirect,TcpPortRandomizationWin,OptimizationHints,NetworkTimeServiceQuerying",
  "AimEnabled,PreconnectToSearch,SkipListAccountsWithoutGaiaCookies",
];

/** Starts a headless Chromium: `TENON_CHROMIUM`, else the PATH's, else Debian's package, else Playwright's. */
export async function launchChromium(): Promise<Browser> {
  const { chromium }: Playwright = createRequire(import.meta.url)(await libraryFile("playwright-core", "index.js"));
  const find = async (): Promise<string | undefined> => await onPath() ?? [chromium.executablePath()].find(existsSync);
  let executablePath = process.env.TENON_CHROMIUM || await find();
  if (!executablePath) {
    await setUpOnce("chromium", install);
    executablePath = await find();
  }
  try {
    // Chromium ends with its pipe, so signals stay the caller's business.
    return await chromium.launch({
      executablePath,
      args: [`--disable-features=${DISABLED_FEATURES}`],
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    });
  } catch (cause) {
    throw new SetupError(`Cannot start Chromium: set TENON_CHROMIUM to one that runs\n${cause}`, { cause });
  }
}

async function onPath(): Promise<string | undefined> {
  const found = await Promise.all(COMMANDS.map((command) => which(command, { nothrow: true })));
  return found.find((path) => path !== null);
}

async function install(folder: string): Promise<void> {
  await mkdir(folder);
  if (process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
    await run("apt-get", ["update"]);
    await run("apt-get", ["install", "-y", "--no-install-recommends", "chromium", "fonts-noto-cjk"]);
    // Ubuntu's package is only a pointer to a snap.
    if ((await run("chromium", ["--version"])).code === 0) return;
  }
  await setUpStep(await findNode(), [await libraryFile("playwright-core", "cli.js"), "install", "chromium"]);
}
