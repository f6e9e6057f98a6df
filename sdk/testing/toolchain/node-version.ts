/** Whether DSH runs on this Node: its `engines` field says `^22.19.0 || >=24.0.0`. */
export function runsDsh(version: string): boolean {
  const [major, minor] = version.split(".").map(Number);
  return major >= 24 || (major === 22 && minor >= 19);
}
