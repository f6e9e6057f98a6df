import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Uncaught errors in the page were not collected, so a test that asserted there were none could not fail.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/testing/page/page.ts",
    find: 'page.on("pageerror", (error) => errors.push(error.stack || error.message));',
    replace: "",
  }],
  killedBy: { gate: "page", check: "sdk/testing/kit.page.test.ts > pages" },
});
