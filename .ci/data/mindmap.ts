/** Cross-validates threading on the labelled sets, scored by their own scorer, and checks the shipped weights. */
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { readFittingSets, readHeldOutSet } from "../../plugins/mindmap/cli/fit/sets.ts";
import { crossValidate, fit, predict } from "../../plugins/mindmap/domain/threading/fitting/fit.ts";
import type { Figures, Predicted } from "../../plugins/mindmap/domain/threading/fitting/score.ts";
import { readModel, writeModel } from "../../plugins/mindmap/domain/threading/model.ts";

const FLOORS: Record<string, Partial<Figures>> = {
  "crosswoz": { accuracy: 87, kept: 94, returnF1: 65 },
  "sgd": { accuracy: 81, kept: 94, returnF1: 35 },
  "cast22-mix": { accuracy: 73, kept: 93, returnF1: 30 },
  "coding-held-out": { kept: 98 },
};
const ACCURACY_AIMS: Record<string, number> = { "crosswoz": 92, "sgd": 88, "cast22-mix": 85 };
/** Floating point differs a little between engines, so a fresh fit need not equal the shipped one. */
const LEAST_AGREEMENT = 99;

const folder = join(Deno.args[0], "mindmap");
const { score } = await import(pathToFileURL(join(folder, "score.mjs")).href);
const sets = await readFittingSets(join(folder, "data"));
const heldOut = await readHeldOutSet();

function meetsFloors(name: string, predicted: readonly Predicted[]): boolean {
  const figures: Figures = score(
    predicted.map(({ conversation }) => conversation),
    predicted.map(({ conversation: { id }, parents }) => ({ id, parents })),
  );
  const floors = FLOORS[name] ?? {};
  const names = ["accuracy", "kept", "returnF1"] as const;
  const shown = names.map((figure) =>
    `${figure} ${figures[figure]}${floors[figure] ? ` (floor ${floors[figure]})` : ""}`
  );
  const aim = ACCURACY_AIMS[name];
  if (aim) shown.push(`the aim of ${aim} is ${figures.accuracy >= aim ? "reached" : "not reached"}`);
  console.log(`mindmap: ${name}: ${shown.join(", ")}`);
  return names.every((figure) => figures[figure] >= (floors[figure] ?? 0));
}

const met = crossValidate(sets, () => {}).map((predicted, at) => meetsFloors(sets[at].name, predicted));
met.push(meetsFloors(heldOut.name, predict(heldOut.conversations)));

// The figures above describe the shipped weights only if those come from today's code and data.
const conversations = sets.flatMap((set) => set.conversations);
const [shipped, fresh] = [undefined, readModel(writeModel(fit(sets)))].map((model) =>
  predict(conversations, model).flatMap(({ parents }) => parents)
);
const agreement = 100 * shipped.filter((parent, at) => parent === fresh[at]).length / shipped.length;
console.log(
  `mindmap: shipped weights agree with a fresh fit on ${agreement.toFixed(1)}% of turns (floor ${LEAST_AGREEMENT})`,
);

const absent = Object.keys(FLOORS).filter((name) => ![...sets, heldOut].some((set) => set.name === name));
if (absent.length > 0) console.log(`mindmap: no data for ${absent.join(", ")}`);
Deno.exit(met.every(Boolean) && agreement >= LEAST_AGREEMENT && absent.length === 0 ? 0 : 1);
