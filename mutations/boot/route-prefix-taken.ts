import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Two plugins both claimed the route prefix /pet, and DSH exited at boot once both were installed.",
  origin: { kind: "incident", link: "https://github.com/PC2005-cloud/dsh-pet/issues/16" },
  edits: [{
    file: "sdk/boot/fixtures/healthy.fixture.ts",
    find: 'route("/keeper")',
    replace: 'route("/pet")',
  }],
  killedBy: { gate: "page", check: "sdk/boot/healthy.page.test.ts > booting healthy plugins" },
});
