import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The page may call a route that the host does not have.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/client/define-client.ts",
    find: "readonly api: ApiClient<Host>;",
    replace: "readonly api: ApiClient<Host> & { counts: { $get(): unknown } };",
  }],
  killedBy: { gate: "type-cases", check: "api-route-unknown" },
});
