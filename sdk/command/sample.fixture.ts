import { Command } from "commander";
import { InputError, runCommand } from "./mod.ts";

const action = new Command("do").argument("<what>").action((what) => {
  if (what === "input") throw new InputError("Mend it");
  if (what === "crash") throw new Error("Broken");
});
await runCommand(new Command("sample").addCommand(action));
