// The model's own process. Ending it returns all of its memory, and a crash of the native runtime ends nothing else.
import process from "node:process";
import { answering } from "../remote.ts";
import type { Encoder, Runtime } from "./encoder.ts";
import type { Progress } from "./install.ts";

let encoder: Encoder;

const service = {
  async install(folder: string, source: string): Promise<void> {
    const { install } = await import("./install.ts");
    await install(folder, source, (progress: Progress) => process.send!({ progress }));
  },
  async load(folder: string): Promise<Runtime> {
    encoder = await (await import("./encoder.ts")).loadEncoder(folder);
    return encoder.runtime;
  },
  embed: async (text: string): Promise<number[]> => [...await encoder.embed(text)],
};

export type ModelService = typeof service;

process.on("message", answering(service, (answer) => process.send!(answer)));
process.on("disconnect", () => process.exit());
