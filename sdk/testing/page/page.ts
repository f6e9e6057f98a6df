import assert from "node:assert/strict";
import type { Browser, BrowserContext, Locator, Page } from "playwright-core";
import { eventually } from "../eventually.ts";
import { type AxeFinding, axeFindings } from "./axe.ts";

const LOAD_TIMEOUT_MS = 90_000;

/** How a page opens. */
export interface PageOptions {
  /** The session to show, or its id. */
  session?: string | { id: string };
  /** The browser's language. Default: `en`. */
  language?: "en" | "zh";
  /** The system's theme, which DSH follows. Default: `light`. Change it later with `emulateMedia`. */
  theme?: "light" | "dark";
  /** The window's size. Default: 1280 by 800. */
  viewport?: { width: number; height: number };
  /** Device pixels to a CSS pixel; 2 gives sharp screenshots. */
  scale?: number;
  /** Whether the device has a touch screen. */
  touch?: boolean;
  /** Runs before the page loads: the place for `addInitScript`, `route` and listeners. */
  beforeLoad?: (page: Page) => unknown;
}

/** A Playwright page that shows DSH. */
export interface DshPage extends Page {
  /** Every uncaught error and `console.error` so far. */
  errors: string[];
  /** Selects a tab of the conversation by its label. */
  openTab(label: string | RegExp): Promise<void>;
  /** Opens DSH's settings, at the section with this label if one is given, and gives the dialog. */
  openSettings(section?: string | RegExp): Promise<Locator>;
  /** Types a prompt or a command into the composer, and sends it. */
  send(text: string): Promise<void>;
  /** The serious and critical accessibility faults inside `selector`. */
  axe(selector: string): Promise<AxeFinding[]>;
  /** Opens DSH in another tab of the same window, which shares storage, locks and connections with this one. */
  newTab(options?: Pick<PageOptions, "session" | "beforeLoad">): Promise<DshPage>;
}

/** Opens DSH's page in a window of its own. */
export async function openPage(browser: Browser, url: string, options: PageOptions): Promise<DshPage> {
  const context = await browser.newContext({
    locale: options.language === "zh" ? "zh-CN" : "en-US",
    colorScheme: options.theme ?? "light",
    viewport: options.viewport ?? { width: 1280, height: 800 },
    deviceScaleFactor: options.scale,
    hasTouch: options.touch,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  context.setDefaultNavigationTimeout(LOAD_TIMEOUT_MS);
  return await openIn(context, url, options);
}

async function openIn(context: BrowserContext, url: string, options: PageOptions): Promise<DshPage> {
  const page = await context.newPage();
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(error.stack || error.message));
  page.on("console", (message) => {
    if (message.type() === "error") errors.push(message.text());
  });
  if (options.session) await startOn(page, typeof options.session === "string" ? options.session : options.session.id);
  await options.beforeLoad?.(page);
  await page.goto(url, { waitUntil: "commit" });

  const failure = page.getByText("Failed to load plugins", { exact: true });
  await page.locator("[data-composer-card]").or(failure).first().waitFor({ timeout: LOAD_TIMEOUT_MS });
  if (await failure.count() > 0) assert.fail(`DSH's page did not load: ${await page.locator("body").innerText()}`);

  return Object.assign(page, {
    errors,
    openTab: (label: string | RegExp) => clickOneOf(page, "tab", label),
    async openSettings(section?: string | RegExp): Promise<Locator> {
      const dialog = page.locator("[role=dialog]:has(nav)");
      if (await dialog.count() === 0) {
        await page.locator("button[aria-haspopup=dialog]:has([data-slot='settings.trigger'])").click();
      }
      if (section) await clickOneOf(dialog.locator("nav"), "button", section);
      return dialog;
    },
    async send(text: string): Promise<void> {
      const composer = page.locator("[data-composer-card]").locator("textarea, [data-composer-input]");
      await composer.fill(text);
      await composer.press("Enter");
    },
    axe: (selector: string) => axeFindings(page, selector),
    newTab: (next: PageOptions = {}) => openIn(context, url, { session: options.session, ...next }),
  });
}

/** Only the first load is steered: a reload stays where the page has gone since. */
async function startOn(page: Page, sessionId: string): Promise<void> {
  await page.addInitScript((current) => {
    if (globalThis.top !== globalThis.self || sessionStorage.getItem("tenon.started")) return;
    sessionStorage.setItem("tenon.started", "1");
    localStorage.setItem("dsh.sessions.current", current);
  }, JSON.stringify({ sessionId }));
}

async function clickOneOf(parent: Page | Locator, role: "tab" | "button", name: string | RegExp): Promise<void> {
  const target = parent.getByRole(role, { name, exact: true }).first();
  await eventually(async () => {
    if (await target.count() > 0) return;
    assert.fail(`No ${role} is labelled ${name}; there are: ${await parent.getByRole(role).allInnerTexts()}`);
  }, { timeout: 30_000 });
  await target.click();
}
