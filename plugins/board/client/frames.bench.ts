/** What the board costs in a real DSH and Chromium: frames under real input, a tool call, a save, and its download. */
import { gzipSync } from "node:zlib";
import { median, reportFigure, startDsh, timeOf, timeSideBySide } from "dsh-tenon/testing";
import type { Locator } from "playwright-core";
import { BLANK, type Content, inEnglish } from "../domain/content.ts";
import { crowd } from "../domain/crowd.fixture.ts";
import { survey } from "../domain/protocol/message.ts";
import { TOOL_NAME } from "../domain/protocol/wire.ts";
import { changeBetween } from "../domain/rounds/change.ts";
import { pathData } from "../domain/svg.ts";
import { boardOn, placer, PLUGIN, press } from "./page.fixture.ts";

const NAME = "dsh-tenon-board";
const METHOD = "95th percentile of the main thread's time for a frame under real mouse input: event handlers, " +
  "painting, rasterising the canvas and layout. Headless Chromium, no GPU.";

/** Runs in the page. Charges each frame with the input that led to it, and waits for the canvas's pixels. */
function recordFrames(): void {
  const frames: number[] = [];
  const request = requestAnimationFrame;
  const rendered = new MessageChannel();
  let [inputTime, inputStart, frameStart] = [0, 0, 0];
  for (const type of ["pointerdown", "pointermove", "pointerup", "wheel"]) {
    addEventListener(type, () => inputStart = performance.now(), true);
    addEventListener(type, () => inputTime += performance.now() - inputStart);
  }
  rendered.port1.onmessage = () => {
    document.querySelector("canvas")?.getContext("2d")?.getImageData(0, 0, 1, 1);
    frames.push(inputTime + performance.now() - frameStart);
    inputTime = frameStart = 0;
  };
  globalThis.requestAnimationFrame = (callback) =>
    request((time) => {
      if (!frameStart) rendered.port2.postMessage(frameStart = performance.now());
      callback(time);
    });
  Object.assign(globalThis, { takeFrames: () => frames.splice(0) });
}

async function draw(board: Locator): Promise<void> {
  const { mouse, keyboard } = board.page();
  const place = await placer(board);
  for (const tool of ["r", "l", "b"]) {
    await board.getByRole("application").focus();
    await keyboard.press(tool);
    await mouse.move(...place([0.8, 0.5]));
    await mouse.down();
    for (let step = 1; step <= 60; step++) {
      await mouse.move(...place([0.5 + 0.3 * Math.cos(step / 14), 0.5 + 0.4 * Math.sin(step / 14)]));
    }
    await mouse.up();
  }
}

async function zoom(board: Locator): Promise<void> {
  const { mouse, keyboard } = board.page();
  await mouse.move(...(await placer(board))([0.4, 0.6]));
  await keyboard.down("Control");
  for (let step = 0; step < 120; step++) await mouse.wheel(0, step < 60 ? -23 : 23);
  await keyboard.up("Control");
}

async function slowFrame(board: Locator, gesture: typeof draw): Promise<number> {
  await board.page().evaluate("takeFrames()");
  await gesture(board);
  const frames = await board.page().evaluate<number[]>("takeFrames()");
  if (frames.length < 30) throw new Error(`Only ${frames.length} frames were painted`);
  return frames.sort((a, b) => a - b)[Math.floor(frames.length * 0.95)];
}

/** The plain way to paint the same board: every region through a blur filter, in every frame. */
async function plainFrame(board: Locator, { regions }: Content): Promise<number> {
  const { width, height } = (await board.getByRole("application").boundingBox())!;
  const paths = regions.map(({ shape, softness }) => ({ data: pathData(shape, width, height), softness }));
  return median(
    await board.page().evaluate(({ paths, width, height }) => {
      const pen = new OffscreenCanvas(width, height).getContext("2d")!;
      return [1, 2, 3].map(() => {
        const start = performance.now();
        for (const { data, softness } of paths) {
          pen.filter = `blur(${14 * softness}px)`;
          pen.fill(new Path2D(data));
        }
        pen.getImageData(0, 0, 1, 1);
        return performance.now() - start;
      });
    }, { paths, width, height }),
  );
}

await using dsh = await startDsh({ plugins: [PLUGIN] });

reportFigure({
  name: "Board: page half, gzipped",
  value: gzipSync(await (await fetch(new URL(`/plugins/${NAME}/client.js`, dsh.url))).bytes()).length / 1000,
  unit: "kB",
  target: { atMost: 70 },
  method: "The script that DSH serves, with Preact, the SDK, the styles and both languages.",
});

const caller = await dsh.createSession();
const proposals = survey(crowd(200), 16 / 9, inEnglish).plan.regions;
const { call, plain } = await timeSideBySide({
  call: () => caller.callTool(TOOL_NAME, { regions: proposals }),
  plain: () => caller.callTool(TOOL_NAME, { regions: proposals, mode: "review" }),
});
reportFigure({
  name: "Board: a turn that opens a board of 200 proposals",
  value: call,
  unit: "ms",
  baseline: { name: "the same turn with the call refused", value: plain },
  method: "Median of 7 whole turns of DSH with a scripted model.",
});

for (const count of [200, 2000]) {
  const session = await dsh.createSession();
  const content = crowd(count);
  const save = (from: Content, to: Content): Promise<Response> =>
    dsh.api(NAME)("/sync", {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({
        address: { sessionId: session.id, boardId: "b", revision: 1 },
        version: version++,
        change: changeBetween(from, to),
      }),
    });
  let version = 0;
  await session.callTool(TOOL_NAME, { boardId: "b" });
  await save(BLANK, content);
  reportFigure({
    name: `Board: save an edit, ${count} regions`,
    value: await timeOf(() => save(BLANK, { ...BLANK, feedback: `${version}` })),
    unit: "ms",
    method: "Median of 7 requests to the host, each on disk before it is answered.",
  });

  const page = await dsh.openPage({
    session,
    viewport: { width: 1280, height: 900 },
    beforeLoad: (page) => page.addInitScript(recordFrames),
  });
  const board = await boardOn(page);
  for (const place of count === 200 ? ["in the chat", "full screen"] : ["in the chat"]) {
    if (place === "full screen") await press(board, "Full screen");
    const baseline = count === 200
      ? { name: "a blur filter for each region", value: await plainFrame(board, content) }
      : undefined;
    for (const [name, gesture] of [["drawing", draw], ["zooming", zoom]] as const) {
      reportFigure({
        name: `Board: a frame while ${name}, ${count} feathered regions, ${place}`,
        value: await slowFrame(board, gesture),
        unit: "ms",
        method: METHOD,
        ...baseline && { baseline, target: { atMost: 16 } },
      });
    }
  }
  await page.close();
}
