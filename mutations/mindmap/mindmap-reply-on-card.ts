import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A card lists the turn's reply below its question, and outgrows its place.",
  origin: { kind: "guard" },
  edits: [{
    file: "plugins/mindmap/domain/conversation.ts",
    find: "oneLine(turn.question, QUESTION_LIMIT)",
    replace: "oneLine(`${turn.question} ${turn.answer}`, QUESTION_LIMIT)",
  }],
  killedBy: { gate: "page", check: "plugins/mindmap/client/canvas/canvas.page.test.ts > map canvas" },
});
