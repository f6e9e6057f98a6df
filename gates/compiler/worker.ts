import { parentPort } from "node:worker_threads";

const tasks = {
  typeErrors: async () => (await import("./diagnostics.ts")).typeErrors,
  loosePromises: async () => (await import("./promises.ts")).loosePromises,
};

export type Tasks = { [Name in keyof typeof tasks]: Awaited<ReturnType<typeof tasks[Name]>> };

async function answer(name: keyof Tasks, args: [string, string[]]): Promise<void> {
  parentPort!.postMessage({ result: (await tasks[name]())(...args) });
}

parentPort!.on("message", ({ name, args }) => {
  answer(name, args).catch((error) => parentPort!.postMessage({ error: String(error) }));
});
