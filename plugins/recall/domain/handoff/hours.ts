const HOURS = /^\s*(\d\d?)(?::([0-5]\d))?\s*[-–—~至到]\s*(\d\d?)(?::([0-5]\d))?\s*$/;
const DAY = 24 * 60;

/** `22:00-08:00` as minutes after midnight, also when typed as `22-8` or with full-width marks. */
export function parseHours(text: string): { from: number; to: number } | undefined {
  const found = HOURS.exec(text.normalize("NFKC"));
  if (!found) return undefined;
  const [from, to] = [1, 3].map((at) => Number(found[at]) * 60 + Number(found[at + 1] ?? 0));
  return from < DAY && to <= DAY && from !== to ? { from, to } : undefined;
}

/** Whether a local time lies in the hours, which may cross midnight. Their end is not part of them. */
export function isWithin(hours: string, now: Date): boolean {
  const span = parseHours(hours);
  if (!span) return false;
  const minute = now.getHours() * 60 + now.getMinutes();
  return span.from < span.to ? minute >= span.from && minute < span.to : minute >= span.from || minute < span.to;
}
