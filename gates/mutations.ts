import { Command } from "commander";
import { runCommand } from "dsh-tenon/command";
import { asMutateCommand } from "dsh-tenon/mutate";
import { repository } from "./all.ts";

await runCommand(asMutateCommand(new Command("mutations"), () => repository));
