import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The cap counts characters, so a Chinese body passes at three times the limit.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/host/serve-api.ts",
    find: 'Buffer.byteLength(call.text ?? "")',
    replace: '(call.text ?? "").length',
  }],
  killedBy: { gate: "host", check: "sdk/host/host.host.test.ts > the host's API" },
});
