/** The groups of the navigation, in order. */
export const SECTIONS = ["Start", "Guides", "Plugins", "Reference", "API", "Project"] as const;

/** One page of the site, as Markdown that starts with its `# Title`. */
export interface Page {
  /** Its path in the repository, real or not, which its links start from and other pages link to. */
  file: string;
  markdown: string;
  /** Where the navigation lists it. A page without a section is reached by links only. */
  section?: typeof SECTIONS[number];
  /** Its name in the navigation, where that is not its title. */
  label?: string;
  /** Search leaves it out. */
  isSource?: boolean;
}

/** Where a file of the repository is found on the site. */
export function addressOf(file: string): string {
  const path = file.replace(/^docs\//, "");
  if (isImage(file)) return path;
  if (!file.endsWith(".md")) return `source/${file.replace(/(^|\/)\./g, "$1_")}.html`;
  return path.replace(/README(?=(\.zh)?\.md$)/, "index").replace(/\.md$/, ".html").toLowerCase();
}

export function isImage(file: string): boolean {
  return /\.(png|jpe?g|gif|webp|svg)$/i.test(file);
}

export function isChinese(file: string): boolean {
  return file.endsWith(".zh.md");
}

/** The same page in the other language. It may not exist. */
export function twinOf(file: string): string {
  return isChinese(file) ? file.replace(/\.zh\.md$/, ".md") : file.replace(/\.md$/, ".zh.md");
}
