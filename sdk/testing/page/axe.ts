import { readFile } from "node:fs/promises";
import type { Page } from "playwright-core";
import { libraryFile } from "../toolchain/library.ts";

/** A serious or critical accessibility fault. */
export interface AxeFinding {
  /** The id of axe's rule. */
  rule: string;
  /** What is wrong, and how to mend it. */
  message: string;
  /** The start of the element's HTML. */
  html: string;
}

/** The serious and critical findings of axe-core in the part of any Playwright page that `selector` names. */
export async function axeFindings(page: Page, selector = "html"): Promise<AxeFinding[]> {
  await page.evaluate(await readFile(await libraryFile("axe-core", "axe.min.js"), "utf8"));
  const { violations } = await page.evaluate<import("axe-core").AxeResults>(
    `axe.run(${JSON.stringify(selector)}, { resultTypes: ["violations"] })`,
  );
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, help, nodes }) =>
      nodes.map(({ html, failureSummary }) => ({ rule: id, message: failureSummary ?? help, html }))
    );
}
