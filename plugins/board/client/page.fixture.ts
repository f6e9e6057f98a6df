import assert from "node:assert/strict";
import { eventually, type PageOptions, type PrivateDsh } from "dsh-tenon/testing";
import type { Locator, Page } from "playwright-core";
import { type Message, PREFIX, TOOL_NAME } from "../domain/protocol/wire.ts";

export const PLUGIN = new URL("..", import.meta.url);

/** The newest board on a page, once it is there and in sight. */
export async function boardOn(page: Page, round?: number): Promise<Locator> {
  const board = page.locator(round ? `.pb[aria-label$="${round}"], .pb[aria-label$="${round} 轮"]` : ".pb").last();
  await eventually(async () => assert.equal(await board.count(), 1, "no board opened"));
  await board.evaluate((element) => element.scrollIntoView({ block: "start" }));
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

/** Has the model answer the board's next message with this call, and gives the message that it received. */
export async function answering(dsh: PrivateDsh, send: () => Promise<unknown>, call?: (message: Message) => object) {
  const received: Message[] = [];
  let hasFinished = false;
  const withdraw = dsh.model.respond(({ kind, prompt, toolResults }) => {
    if (kind !== "turn" || !prompt.startsWith(PREFIX)) return undefined;
    if (toolResults.length === 0) received.push(JSON.parse(prompt.slice(PREFIX.length)));
    hasFinished = !call || toolResults.length > 0;
    return hasFinished ? "Done" : { toolCalls: [{ name: TOOL_NAME, arguments: call!(received[0]) }] };
  });
  await send();
  await eventually(() => assert.ok(hasFinished, "the model received no message"));
  withdraw();
  return received[0];
}

/** A new chat in which the model has opened a board, shown in a new window. */
export async function openBoard(dsh: PrivateDsh, args: object = {}, options: PageOptions = {}) {
  const session = await dsh.createSession();
  await session.callTool(TOOL_NAME, args);
  const page = await dsh.openPage({ session, viewport: { width: 1280, height: 900 }, ...options });
  const board = await boardOn(page);
  return { session, page, board, status: board.getByRole("status") };
}

/** The colour of the canvas's bitmap at a point, as [r, g, b, a]. */
export const pixelAt = (board: Locator, point: number[]): Promise<number[]> =>
  board.getByRole("application").evaluate(
    (
      canvas: HTMLCanvasElement,
      [x, y],
    ) => [...canvas.getContext("2d")!.getImageData(x * canvas.width, y * canvas.height, 1, 1).data],
    point,
  );
