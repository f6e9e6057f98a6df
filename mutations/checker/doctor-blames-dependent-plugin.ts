import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The doctor ignores what other plugins provide, and tells the user to remove a healthy one.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/check/rules/service-unavailable.ts",
    find: "subject.provided.includes(service) || ",
    replace: "",
  }],
  killedBy: { gate: "unit", check: "sdk/check/doctor/doctor.test.ts > diagnose" },
});
