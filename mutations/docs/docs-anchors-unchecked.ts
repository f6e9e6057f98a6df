import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The link check looks only for the file, so a link to a lost heading passes.",
  origin: { kind: "guard" },
  edits: [{
    file: "docs/site/link.ts",
    find: "(!anchor || page.parts.some(({ id }) => id === anchor))",
    replace: "true",
  }],
  killedBy: { gate: "unit", check: "docs/site/link.test.ts > the site's links" },
});
