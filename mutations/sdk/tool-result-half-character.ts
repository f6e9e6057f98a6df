import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A tool's text was cut inside an emoji, and the half went into every later request of the chat.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/host/tool.ts",
    find: "JSON.stringify(value))).toWellFormed()",
    replace: "JSON.stringify(value)))",
  }],
  killedBy: { gate: "unit", check: "sdk/host/tool.test.ts > what a tool tells the model" },
});
