import assert from "node:assert/strict";
import { eventually } from "dsh-tenon/testing";
import type { Locator, Page } from "playwright-core";

export const PLUGIN = new URL("..", import.meta.url);

/** The newest board on a page, once it is there and in sight. */
export async function boardOn(page: Page, round?: number): Promise<Locator> {
  const board = page.locator(round ? `.pb[aria-label$="${round}"], .pb[aria-label$="${round} 轮"]` : ".pb").last();
  await eventually(async () => assert.equal(await board.count(), 1, "no board opened"));
  await board.evaluate((element) => element.scrollIntoView({ block: "center" }));
  return board;
}

/** Where a point of the visible canvas, in fractions, lies in the window. */
export async function placer(board: Locator): Promise<(point: number[]) => [number, number]> {
  const canvas = board.getByRole("application");
  await canvas.hover({ trial: true });
  const { x, y, width, height } = (await canvas.boundingBox())!;
  return ([u, v]) => [x + u * width, y + v * height];
}

/** Drags the real mouse through points of the canvas. */
export async function drag(board: Locator, ...points: number[][]): Promise<void> {
  const { mouse } = board.page();
  const [first, ...others] = points.map(await placer(board));
  await mouse.move(...first);
  await mouse.down();
  for (const point of others) await mouse.move(...point);
  await mouse.up();
}

export const press = (board: Locator, name: string | RegExp): Promise<void> =>
  board.getByRole("button", { name, exact: true }).click();

export const shows = (part: Locator, text: RegExp): Promise<void> =>
  eventually(async () => assert.match((await part.allInnerTexts()).join("\n"), text));
