// DSH has no call for this. All that the map knows of the chat's own markup is in this file.
import type { Source, Transcript } from "dsh-tenon/client";

/** The part of a session that the page has loaded. */
export interface Loaded {
  readonly session: Source<{ readonly hasMore: boolean }> & { loadOlder(): Promise<void> };
  transcript(): Transcript;
}

/** DSH restores the chat's own scroll position as it mounts, and rows above settle for some frames more. */
const HOLD_FRAMES = 12;
const MOST_FRAMES = 600;

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

/** The key of a turn's first row, once the chat's pages reach back to it. */
async function loadAsFarAs(
  turn: number,
  { session, transcript }: Loaded,
  isWanted: () => boolean,
): Promise<string | undefined> {
  // A page may begin in the middle of a turn: it is whole once the row before it is another turn's.
  const isWhole = ({ order, locations }: Transcript) => order.indexOf(locations.getTurn(turn)[0]) > 0;
  for (let idle = 0; idle < MOST_FRAMES && isWanted() && session.getSnapshot().hasMore && !isWhole(transcript());) {
    const rows = transcript().order.length;
    await session.loadOlder();
    await nextFrame();
    idle = transcript().order.length > rows ? 0 : idle + MOST_FRAMES / 10;
  }
  return transcript().locations.getTurn(turn)[0];
}

/** Opens the chat at a turn, unless the user has left the map meanwhile. False if the chat has no row for it. */
export async function showTurn(turn: number, loaded: Loaded, map: Element): Promise<boolean> {
  const key = await loadAsFarAs(turn, loaded, () => map.isConnected);
  if (!map.isConnected) return true;
  if (key === undefined) return false;

  let pane = map.parentElement;
  while (pane && !pane.querySelector("[role=tab]")) pane = pane.parentElement;
  pane?.querySelector<HTMLElement>("[role=tab]")?.click();
  for (let frame = 0, held = 0; frame < MOST_FRAMES && held < HOLD_FRAMES; frame++) {
    await nextFrame();
    const row = pane?.querySelector(`[data-chat-anchor-key="${CSS.escape(key)}"]`);
    row?.scrollIntoView({ block: "start", behavior: "instant" });
    if (row && held++ === 0) row.animate({ opacity: [0.3, 1] }, 900);
  }
  return true;
}
