/** The bounds of the settings that are numbers. They stand apart from the schema, which the page does not load. */
export const RANGES = {
  carryTokens: { least: 400, most: 8000 },
  ledgerSeconds: { least: 0, most: 300 },
  awayMinutes: { least: 0, most: 10_080 },
} as const;
