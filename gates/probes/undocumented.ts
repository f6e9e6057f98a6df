import process from "node:process";
import { readEntryPoints } from "../../docs/site/generated/api-model.ts";
import { undocumented } from "../../docs/site/generated/api.ts";

const missing = undocumented(await readEntryPoints(process.cwd()));
console.log(JSON.stringify(missing.map(({ entry, name }) => ({ file: entry, message: `${name} has no doc comment` }))));
