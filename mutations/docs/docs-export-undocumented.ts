import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A public function has no doc comment, and the reference shows a bare signature.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/mutate/mutation.ts",
    find: "/** Gives types to a mutation case: the default export of `mutations/<subject>/<id>.ts`. */\n",
    replace: "",
  }],
  killedBy: { gate: "docs", check: "exports-documented" },
});
