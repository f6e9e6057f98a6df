import { Command } from "commander";
import { runCommand } from "dsh-tenon/command";
import { mapCommand } from "./map.ts";
import { measureCommand } from "./measure.ts";
import { threadsCommand } from "./threads.ts";

await runCommand(
  new Command("mindmap")
    .description("Thread DSH conversations outside the page, with the engine that the Map tab uses.")
    .addCommand(mapCommand)
    .addCommand(measureCommand)
    .addCommand(threadsCommand),
);
