import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The kit visited the address with the login token but kept no cookie, so a later DSH refused every call.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/testing/dsh/connection.ts",
    find: 'if (this.#cookie) headers.set("cookie", this.#cookie);',
    replace: "",
  }],
  killedBy: { gate: "unit", check: "sdk/testing/dsh/connection.test.ts > the login token of later versions" },
});
