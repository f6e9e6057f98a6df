import type { Rule } from "../rule.ts";

export const packageUnreadable: Rule = {
  id: "package-unreadable",
  summary: "The package can be read safely, within the checker's limits",
  doc: "A tarball with links or paths that leave it, a patch whose aliases expand without end, and files that are " +
    "too large or too deeply nested are refused before any other rule runs. Code that is too involved to follow " +
    "to its end gives a warning, since faults in the rest go unseen.",
  bad: { "cordis.patch.yml": "limit: &loop [*loop]" },
  good: { "cordis.patch.yml": "limit: 20" },
  *check({ patchError, patchFile, traces }) {
    if (patchFile && patchError?.kind === "limit") {
      const message = `The patch was not checked: ${patchError.message}`;
      yield {
        severity: "error",
        at: { file: patchFile },
        message,
        fix: "Write the rows out, and keep data out of the patch",
      };
    }
    for (const { complete, half, sources } of traces) {
      if (complete) continue;
      const message = `The ${half} half is too involved to follow to its end, so only a part of it was checked`;
      yield { severity: "warning", at: { file: sources[0].file }, message, fix: "Check it with --boot" };
    }
  },
};
