import process from "node:process";
import { readSite } from "../../docs/site/site.ts";

console.log(JSON.stringify((await readSite(process.cwd())).broken));
