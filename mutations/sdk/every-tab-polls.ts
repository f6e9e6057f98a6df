import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Each tab and plugin asks for itself, and the requests crowd out DSH's own.",
  origin: { kind: "guard" },
  edits: [{ file: "sdk/client/changes.ts", find: "= navigator.locks;", replace: "= undefined;" }],
  killedBy: { gate: "page", check: "sdk/client/client.page.test.ts > changes in several tabs" },
});
