import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story:
    "A plugin rewrote session logs after guessing where their compressed frames begin, and those above 1 MB lost their early events and no longer opened.",
  origin: { kind: "incident", link: "https://github.com/TOBYCAI/dsh-sessions-manager/issues/3" },
  edits: [{
    file: "sdk/boot/fixtures/healthy.fixture.ts",
    find: "fs.readFileSync(log);",
    replace:
      '{\n  const bytes = fs.readFileSync(log);\n  const frameAfter = (offset) => bytes.indexOf("28b52ffd", offset, "hex");\n  if (bytes.length < 2 ** 20) continue;\n  fs.writeFileSync(log, Buffer.concat([bytes.subarray(0, frameAfter(4)), bytes.subarray(frameAfter(-(2 ** 20)))]));\n}',
  }],
  killedBy: { gate: "page", check: "sdk/boot/healthy.page.test.ts > booting healthy plugins" },
});
