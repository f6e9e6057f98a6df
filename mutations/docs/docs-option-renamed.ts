import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A guide passes an option that the command does not have.",
  origin: { kind: "guard" },
  edits: [{ file: "docs/guides/slip.md", create: "# Slip\n\n```sh\nnpx tenon mutate --jobs 2\n```\n" }],
  killedBy: { gate: "docs", check: "command-samples" },
});
