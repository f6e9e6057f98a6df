import type { Gate } from "dsh-tenon/mutate";
import { compile } from "./compiler/mod.ts";
import { readText } from "./support/files.ts";
import { outcomeOf } from "./support/problems.ts";
import { refusalsIn, unexpected, unmet } from "./support/refusals.ts";

export const typeCases: Gate = {
  name: "type-cases",
  description: "Each line marked `@refused` in a `*.cases.ts` file fails to compile, with the promised message",
  proof: "each check",
  async run({ root, files, check, signal }) {
    const all = files.filter((file) => /\.cases\.tsx?$/.test(file));
    const refusals = all.flatMap((file) => refusalsIn(file, readText(root, file)));
    const chosen = all.filter((file) => !check || refusals.some((one) => one.file === file && one.id === check));
    const errors = await compile(signal, "typeErrors", root, chosen);
    const byId = Map.groupBy(refusals.filter(({ file }) => chosen.includes(file)), ({ id }) => id);
    const strays = Map.groupBy(unexpected(refusals, errors), ({ file }) => file);
    return [
      ...[...byId].map(([id, lines]) => outcomeOf(id, lines.flatMap((refusal) => unmet(refusal, errors)))),
      ...[...strays].map(([file, problems]) => outcomeOf(file, problems)),
    ];
  },
};
