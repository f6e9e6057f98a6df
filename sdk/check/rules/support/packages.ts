/** Whether a package is DSH or a part of it that is released with it. */
export function isDshPackage(name: string): boolean {
  return /^@deepseek-ai\/dsh(-|$)/.test(name);
}
