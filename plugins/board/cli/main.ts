import { Command } from "commander";
import { runCommand } from "dsh-tenon/command";
import { decodeCommand } from "./decode.ts";
import { triggersCommand } from "./triggers.ts";

await runCommand(
  new Command("board")
    .description("Tools for the partition board's messages and triggers.")
    .addCommand(decodeCommand)
    .addCommand(triggersCommand),
);
