import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "Two plugins registered a tool of the same name, and the second of them was unusable.",
  origin: { kind: "incident", link: "https://github.com/V1ki/dsh-plugin-subscriptions/issues/76" },
  edits: [{
    file: "sdk/boot/fixtures/healthy.fixture.ts",
    find: 'name: "keeper_search"',
    replace: 'name: "pet_search"',
  }],
  killedBy: { gate: "page", check: "sdk/boot/healthy.page.test.ts > booting healthy plugins" },
});
