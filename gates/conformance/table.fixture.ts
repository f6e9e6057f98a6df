import semver from "semver";

/** The names in a table that a DSH version has, sorted. */
export const namesIn = (table, version, keep = () => true) =>
  Object.entries(table)
    .filter(([, { since, until }]) => !(since && semver.lt(version, since)) && !(until && semver.gte(version, until)))
    .filter(([, entry]) => keep(entry))
    .map(([name]) => name)
    .sort();
