const FRAME_MAGIC = 0xfd2fb528;
const RUN_BLOCK = 1;

/** Whether the bytes begin as a zstd frame does. */
export function startsWithFrame(bytes: DataView, at: number): boolean {
  return at + 4 <= bytes.byteLength && bytes.getUint32(at, true) === FRAME_MAGIC;
}

/**
 * Where the zstd frame at `start` ends, read from its headers (RFC 8878, 3.1.1); `undefined` if the bytes end first.
 * Decoders differ on what they do with several frames or half of one, so each is given exactly one.
 */
export function frameEnd(bytes: DataView, start: number): number | undefined {
  if (start + 5 > bytes.byteLength) return undefined;
  const descriptor = bytes.getUint8(start + 4);
  const isSingleSegment = (descriptor >> 5) & 1;
  const windowSize = 1 - isSingleSegment;
  const dictionarySize = [0, 1, 2, 4][descriptor & 3];
  const contentSize = [isSingleSegment, 2, 4, 8][descriptor >> 6];
  let at = start + 5 + windowSize + dictionarySize + contentSize;
  for (let isLast = 0; !isLast;) {
    if (at + 3 > bytes.byteLength) return undefined;
    const header = bytes.getUint16(at, true) | (bytes.getUint8(at + 2) << 16);
    isLast = header & 1;
    at += 3 + (((header >> 1) & 3) === RUN_BLOCK ? 1 : header >> 3);
  }
  const checksumSize = descriptor & 4;
  return at + checksumSize <= bytes.byteLength ? at + checksumSize : undefined;
}
