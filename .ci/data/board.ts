/** Replays a message of the original board: its regions must give its grid, cell for cell. */
import { join } from "node:path";
import { decode } from "../../plugins/board/domain/decode/read.ts";
import { jsonReport } from "../../plugins/board/domain/decode/report.ts";

const CELLS = 576;
const COVERAGE = 0.564;

const text = await Deno.readTextFile(join(Deno.args[0], "board", "board-confirmed.json"));
const { cells, coverage, differingCells, unlabeled } = jsonReport(decode(text));
const matching = cells.length - differingCells.length;

console.log(`board: ${matching} of ${cells.length} cells match (target ${CELLS})`);
console.log(`board: coverage ${coverage} (target ${COVERAGE}), unlabelled areas ${unlabeled.map(({ area }) => area)}`);
Deno.exit(matching === CELLS && cells.length === CELLS && coverage === COVERAGE ? 0 : 1);
