#!/usr/bin/env node
import { Command } from "commander";
import { runCommand } from "../command/mod.ts";
import { buildCommand } from "./build.ts";
import { checkCommand } from "./check.ts";
import { devCommand } from "./dev.ts";
import { doctorCommand } from "./doctor.ts";
import { inspectCommand } from "./inspect.ts";
import { mutateCommand } from "./mutate.ts";
import { newCommand } from "./new.ts";
import { testCommand } from "./test.ts";

// Each command's file imports only commander at the top and the rest in its action, so that start-up stays quick.
const program = new Command("tenon").description("Build, check and test plugins for DeepSeek Harness (DSH)");
program.addCommand(newCommand);
program.addCommand(devCommand);
program.addCommand(buildCommand);
program.addCommand(testCommand);
program.addCommand(checkCommand);
program.addCommand(doctorCommand);
program.addCommand(inspectCommand);
program.addCommand(mutateCommand);

await runCommand(program);
