import process from "node:process";
import { checkPackage, rules } from "dsh-tenon/check";

const folders = process.argv.slice(2);
const findings = await Promise.all(
  folders.map(async (folder) => (await checkPackage(folder)).map((one) => ({ ...one, file: `${folder}/${one.file}` }))),
);
console.log(JSON.stringify({ rules: rules.map(({ id }) => id), findings: findings.flat() }));
