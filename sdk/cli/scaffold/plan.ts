/** What a new plugin can have. */
export const PARTS = {
  tab: "a tab beside the chat",
  tool: "a tool for the model",
  toolview: "the tool's own view in the chat",
  api: "calls from the page to the host",
  settings: "a settings page",
  inject: "a note for the model before each turn",
} as const;

export type Part = keyof typeof PARTS;

export const DEFAULT_PARTS: readonly Part[] = ["tab", "tool", "api"];

/** What the templates are filled from. */
export interface Plan extends Record<Part, boolean> {
  /** The package's name. */
  name: string;
  /** The name without its scope, safe as an id and as a class name. */
  id: string;
  title: string;
  toolName: string;
  hasClient: boolean;
  /** Whether the host half has an `api`, which settings need too. */
  hasRoutes: boolean;
}

export function planOf(name: string, parts: readonly Part[]): Plan {
  const has = (part: Part): boolean => parts.includes(part);
  const words = name.replace(/^@.*\//, "").split(/[^a-z0-9]+/).filter(Boolean);
  const id = words.join("-").replace(/^\d/, "plugin-$&");
  const title = words.join(" ").replace(/^dsh /, "");
  return {
    name,
    id,
    title: title[0].toUpperCase() + title.slice(1),
    // Providers take tool names of at most 64 characters.
    toolName: `${id.replaceAll("-", "_").slice(0, 58)}_count`,
    tab: has("tab"),
    tool: has("tool") || has("toolview"),
    toolview: has("toolview"),
    api: has("api"),
    settings: has("settings"),
    inject: has("inject"),
    hasClient: has("tab") || has("toolview") || has("settings"),
    hasRoutes: has("api") || has("settings"),
  };
}

/** Joins the pieces of a file that apply, one under the other. */
export function lines(...pieces: (string | false)[]): string {
  return pieces.filter((piece) => piece !== false).join("\n") + "\n";
}

/** An import of the names that apply; none if no name does. */
export function importOf(module: string, names: Record<string, boolean>): string | false {
  const used = Object.keys(names).filter((name) => names[name]);
  return used.length > 0 && `import { ${used.join(", ")} } from "${module}";`;
}
