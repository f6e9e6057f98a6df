import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The words of a reply count as if they had been asked, so one long answer draws later turns to itself.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/mindmap/domain/threading/mentions.ts",
    find: "(at < asked ? IN_QUESTION : 0)",
    replace: "IN_QUESTION",
  }],
  killedBy: { gate: "unit", check: "plugins/mindmap/domain/threading/threader.test.ts > weak likeness" },
});
