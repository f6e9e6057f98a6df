import { Command } from "commander";
import { InputError } from "dsh-tenon/command";
import { threadTurns } from "../domain/threading/mod.ts";
import { readConversation } from "./conversations.ts";
import { readJsonLines } from "./json-lines.ts";

export const threadsCommand: Command = new Command("threads")
  .description("Print {id, parents} for each conversation in a file. A parent is an index from 0, or null.")
  .argument("<file>", "JSON Lines of {id, turns: [{question, answer}]}, or - for stdin")
  .action(async (file: string) => {
    let count = 0;
    for await (const { id, turns } of readJsonLines(file, readConversation)) {
      console.log(JSON.stringify({ id, parents: threadTurns(turns).map(({ parent }) => parent) }));
      count++;
    }
    if (count === 0) throw new InputError(`"${file}" is empty: expected a line of {id, turns: [{question, answer}]}`);
  });
