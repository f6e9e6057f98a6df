// DSH gives each <style> without an owner to the next plugin that loads, so by the end a stray one may look owned.
import type { Page } from "playwright-core";
import { probePage } from "./probe.ts";
import type { Fault } from "./step.ts";

/** Has each `<style>` keep the stack of the code that made it. Call it before the page loads. */
export async function watchStyles(page: Page): Promise<void> {
  await page.addInitScript(`{
    const create = Document.prototype.createElement;
    Document.prototype.createElement = function (...args) {
      const element = create.apply(this, args);
      if (element instanceof HTMLStyleElement) element.tenonStack = new Error().stack;
      return element;
    };
  }`);
}

/** The styles that have no owner, and those of these packages that DSH credited to another plugin. */
export async function strayStyles(page: Page, names: string[]): Promise<Fault[]> {
  const loaded = new Set((await probePage(page)).rows.map(({ name }) => name));
  const styles: { owner?: string; stack?: string; css: string }[] = await page.evaluate(
    `[...document.querySelectorAll("style")].map((style) =>
      ({ owner: style.dataset.plugin, stack: style.tenonStack, css: style.textContent.trim().slice(0, 80) }))`,
  );
  return styles.flatMap(({ owner, stack, css }): Fault[] => {
    const caller = stack?.split("\n").find((frame) => frame.includes("/plugins/"));
    const maker = names.find((name) => caller?.includes(`/plugins/${name}/`));
    if (owner !== undefined && !(maker && owner !== maker && loaded.has(owner))) return [];
    const heir = owner ?? "the next plugin that loads";
    return [{
      severity: "warning",
      message: `A <style> has no owner, so DSH credits it to ${heir} and removes it with that one: ${css}`,
      fix: `Set data-plugin="${maker ?? "<package name>"}" on the element`,
    }];
  });
}
