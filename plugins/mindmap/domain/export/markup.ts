/** Text as XML or HTML. XML has no way to write most control characters, so a pasted colour code loses its escape. */
export function escapeMarkup(text: string): string {
  return text.toWellFormed().replace(/[\p{Cc}\ufffe\uffff]/gu, "").replace(/[&<>"]/g, (c) => `&#${c.charCodeAt(0)};`);
}
