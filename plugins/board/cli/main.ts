import { Command } from "commander";
import { runCommand } from "dsh-tenon/command";
import { decodeCommand } from "./decode.ts";

await runCommand(
  new Command("board")
    .description("Tools for the partition board's messages and triggers.")
    .addCommand(decodeCommand),
);
