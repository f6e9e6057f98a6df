import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A wide table stretches the page, and on a phone every line must be scrolled sideways.",
  origin: { kind: "guard" },
  edits: [{ file: "docs/site/render.ts", find: '<div class="table" tabindex="0">', replace: "<div>" }],
  killedBy: { gate: "page", check: "docs/site/site.page.test.ts > the docs site" },
});
