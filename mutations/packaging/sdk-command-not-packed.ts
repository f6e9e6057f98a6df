import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The tarball's manifest kept the checkout's paths, so it installed without its tenon command.",
  origin: { kind: "guard" },
  edits: [{
    file: "scripts/build-sdk.ts",
    find: '.replaceAll("./dist/sdk/", "./")',
    replace: "",
  }],
  killedBy: { gate: "page", check: "scripts/stranger.page.test.ts > the five-minute start" },
});
