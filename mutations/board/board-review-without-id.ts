import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A review without a boardId is accepted, and the user gets a new, empty board without the drawing.",
  origin: { kind: "incident", link: "https://github.com/gst20060726/dsh-partition-board" },
  edits: [{
    file: "plugins/board/domain/protocol/call.ts",
    find: '(call.mode === "review" ? undefined : callId)',
    replace: "callId",
  }],
  killedBy: { gate: "unit", check: "plugins/board/domain/rounds/round.test.ts > board id" },
});
