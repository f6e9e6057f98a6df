const two = (value: number) => String(value).padStart(2, "0");

/** `YYYY-MM-DD` in local time. */
export function dayOf(time: Date): string {
  return `${time.getFullYear()}-${two(time.getMonth() + 1)}-${two(time.getDate())}`;
}

/** `HH:MM` in local time. */
export function clockOf(time: Date): string {
  return `${two(time.getHours())}:${two(time.getMinutes())}`;
}

/** The day that a moment is filed under: work after midnight belongs to the day before, until `dayStart` minutes. */
export function memoryDay(now: Date, dayStart: number): string {
  const shifted = new Date(now);
  shifted.setMinutes(shifted.getMinutes() - dayStart);
  return dayOf(shifted);
}

/** Whether the text is a day of the calendar, as `YYYY-MM-DD`. */
export function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && dayOf(new Date(`${text}T12:00`)) === text;
}

/** The first day named in a heading, however people write it: `2026-03-01`, `2026/3/1`, `2026年3月1日`. */
export function dayIn(text: string): string | undefined {
  const found = /(\d{4})\s?[-/.年]\s?(\d\d?)\s?[-/.月]\s?(\d\d?)/.exec(text);
  const day = found && `${found[1]}-${two(+found[2])}-${two(+found[3])}`;
  return day && isDay(day) ? day : undefined;
}
