import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "An override of DSH's web server gives only the port, loses the host, and DSH exits at boot.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/check/fixtures/notes/cordis.patch.yml",
    find: "- insert:",
    replace: "- id: webserver\n  config: { port: 8080 }\n- insert:",
  }],
  killedBy: { gate: "rules", check: "row-breaks-dsh" },
});
