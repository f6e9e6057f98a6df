import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "A plugin appended YAML to the user's patch file, which still held [], and DSH exited at its next boot.",
  origin: { kind: "incident", link: "https://github.com/moon09300731/dsh-approval-gate/issues/6" },
  edits: [{
    file: "sdk/boot/fixtures/healthy.fixture.ts",
    find: '"keeper.yml"',
    replace: '"profiles/web/cordis.patch.yml"',
  }],
  killedBy: { gate: "page", check: "sdk/boot/healthy.page.test.ts > booting healthy plugins" },
});
