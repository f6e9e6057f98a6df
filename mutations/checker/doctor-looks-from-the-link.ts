import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story:
    "Imports are looked up from the profile's link, not from the real folder, and the plugin that stops DSH is called healthy.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/check/doctor/profile.ts",
    find: "findPackage(name, folder) !== undefined",
    replace: "findPackage(name, link) !== undefined",
  }],
  killedBy: { gate: "host", check: "sdk/check/doctor/doctor.host.test.ts > doctor on a real profile" },
});
