import { posix } from "node:path";
import type { GateRequest } from "dsh-tenon/mutate";
import { compile } from "../compiler/mod.ts";
import type { Problem } from "../support/problems.ts";
import { refusalsIn, unexpected, unmet } from "../support/refusals.ts";
import { type Sample, samplesOf } from "./samples.ts";

/** The titled samples of a page are the files of one folder. Where a title repeats, others import the first. */
function asFiles(samples: Sample[]): Map<string, Sample> {
  const files = new Map<string, Sample>();
  for (const sample of samples) {
    const { file, line, language, title = `sample.${language}` } = sample;
    const path = posix.join(`${file}.samples`, title);
    files.set(files.has(path) ? path.replace(/(?=\.\w+$)/, `-${line}`) : path, sample);
  }
  return files;
}

/** Compiles the TypeScript samples against the SDK. Lines marked `@refused` must fail as they say. */
export async function brokenCode(request: GateRequest): Promise<Problem[]> {
  const files = asFiles(samplesOf(request).filter(({ language }) => /^tsx?$/.test(language)));
  const texts = Object.fromEntries([...files].map(([path, { text }]) => [path, text]));
  const errors = await compile(request.signal, "typeErrors", request.root, [...files.keys()], texts);
  const refusals = Object.entries(texts).flatMap(([path, text]) => refusalsIn(path, text));
  return [...refusals.flatMap((refusal) => unmet(refusal, errors)), ...unexpected(refusals, errors)]
    .map(({ file: path, line = 0, message }) => {
      const sample = files.get(path)!;
      return { file: sample.file, line: sample.line + line, message };
    });
}
