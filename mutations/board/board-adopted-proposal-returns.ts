import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "An adopted proposal stays among the stored proposals, and is offered again as a duplicate.",
  origin: { kind: "open fault" },
  edits: [{
    file: "plugins/board/domain/editor/edits.ts",
    find: "proposals.filter((each) => !chosen(each))",
    replace: "proposals",
  }],
  killedBy: { gate: "unit", check: "plugins/board/domain/rounds/round.test.ts > offered proposals" },
});
