import { writeFile } from "node:fs/promises";
import { Command } from "commander";
import { runCommand } from "dsh-tenon/command";
import { crossValidate, fit, predict } from "../../domain/threading/fitting/fit.ts";
import { figuresOf, type Predicted } from "../../domain/threading/fitting/score.ts";
import { readModel, writeModel } from "../../domain/threading/model.ts";
import { readFittingSets, readHeldOutSet } from "./sets.ts";

const SHIPPED = new URL("../../domain/threading/weights.json", import.meta.url);

function report(set: string, predicted: readonly Predicted[]): void {
  console.log(JSON.stringify({ set, conversations: predicted.length, ...figuresOf(predicted) }));
}

await runCommand(
  new Command("fit-threading")
    .description("Cross-validate the mind map's threading on labelled conversations, then rebuild its weights.")
    .argument("<folder>", "holds .jsonl files of {id, turns: [{question, answer, parent}]}")
    .option("-o, --output <file>", "where to write the weights (default: over the plugin's own)")
    .option("--no-validation", "skip the cross-validation")
    .action(async (folder: string, { output, validation }: { output?: string; validation: boolean }) => {
      const sets = await readFittingSets(folder);
      if (validation) {
        crossValidate(sets, (done, total) => console.error(`Fold ${done} of ${total}`))
          .forEach((predicted, at) => report(sets[at].name, predicted));
      }
      const stored = writeModel(fit(sets));
      const heldOut = await readHeldOutSet();
      report(heldOut.name, predict(heldOut.conversations, readModel(stored)));
      await writeFile(output ?? SHIPPED, `${JSON.stringify(stored, null, 2)}\n`);
    }),
);
