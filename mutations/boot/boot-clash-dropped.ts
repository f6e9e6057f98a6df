import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A failure that no plugin showed alone was dropped, so two that clash passed the check.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/boot/boot-plugins.ts",
    find: "const unexplained = together.filter(",
    replace: "const unexplained = alone.filter(",
  }],
  killedBy: { gate: "host", check: "sdk/boot/fatal.host.test.ts > booting plugins that clash" },
});
