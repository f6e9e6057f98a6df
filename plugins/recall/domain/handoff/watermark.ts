const WATERMARK = 0.75;
const HOST_COMPACTS_AT = 0.8;
/** From 0.1.7 on, DSH also keeps this much free beside the room for the reply. */
const LATER_HEADROOM = 65_536;
/** A threshold under this share of the window is no working set-up, so the formula does not apply to it. */
const LEAST_SENSIBLE = 0.25;

/** The number of tokens at which a chat's state is saved: ahead of compaction on every known DSH version. */
export function watermarkOf(window: number, reservedForReply = 0): number {
  const later = window - reservedForReply - LATER_HEADROOM;
  const ahead = later >= window * LEAST_SENSIBLE ? later * (WATERMARK / HOST_COMPACTS_AT) : Infinity;
  return Math.floor(Math.min(window * WATERMARK, ahead));
}
