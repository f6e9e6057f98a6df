import { listTree } from "../../sdk/mutate/tree.ts";
import { readEntryPoints } from "./generated/api-model.ts";
import { apiPages } from "./generated/api.ts";
import { commandsPage } from "./generated/commands.ts";
import { contractPage } from "./generated/contract.ts";
import { museumPages } from "./generated/museum.ts";
import { rulesPage } from "./generated/rules.ts";
import { linkPages } from "./link.ts";
import { linkedPage, writtenPages } from "./written.ts";

export type Site = ReturnType<typeof linkPages> & { root: string };

/** Gathers and renders every page of the repository in `root`. */
export async function readSite(root: string): Promise<Site> {
  const { files } = listTree(root);
  const [commands, museum, modules] = await Promise.all([commandsPage(root), museumPages(root), readEntryPoints(root)]);
  const pages = [...writtenPages(root, files), commands, rulesPage(), contractPage(), ...museum, ...apiPages(modules)];
  return { root, ...linkPages(pages, { files, find: (path) => linkedPage(root, files, path) }) };
}
