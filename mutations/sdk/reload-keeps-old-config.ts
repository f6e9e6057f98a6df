import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "After the user edits the profile's patch, the plugin runs on with the config that it first read.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/host/activate.ts",
    find: "return (cordis, config) => new Activation(identity, cordis).run(load, config);",
    replace:
      "let first: unknown;\n  return (cordis, config) => new Activation(identity, cordis).run(load, first ??= config);",
  }],
  killedBy: { gate: "host", check: "sdk/host/host.host.test.ts > a live reload of the host half" },
});
