/** `push`: under the previous turn. `sibling`: beside it. `branch`: under an older turn. */
export type Operation = "push" | "sibling" | "branch";

export type Language = "zh" | "en";

export const MARKERS: Readonly<Record<Language, Readonly<Record<Operation, string>>>> = {
  zh: { push: "[下推]", sibling: "[换行]", branch: "[回溯]" },
  en: { push: "[push]", sibling: "[sibling]", branch: "[branch]" },
};

const NAMES: Readonly<Record<Operation, readonly string[]>> = {
  push: ["push", "下推", "父类下推", "child", "down", "deeper"],
  sibling: ["sibling", "换行", "换行新建", "same", "same-level", "parallel"],
  branch: ["branch", "回溯", "回溯分支", "back", "ancestor", "rejoin"],
};

/** Matches a marker: a short name in brackets of either width, or a full Chinese name with or without them. */
export const MARKER_PATTERN = String
  .raw`[\[【［] ?(?:下推|换行|回溯|父类下推|换行新建|回溯分支|push|sibling|branch) ?[\]】］]|父类下推|换行新建|回溯分支`;

/** The operation that a marker, an id or one of its synonyms stands for. */
export function operationNamed(name: string): Operation | undefined {
  const bare = name.replace(/[[\]【】［］\s]/g, "").toLowerCase();
  return (Object.keys(NAMES) as Operation[]).find((operation) => NAMES[operation].includes(bare));
}
