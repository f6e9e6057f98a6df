import { type Lexicon, SUBJECT_WIDTH, Table } from "./lexicon.ts";
import type { Network } from "./network.ts";

/** Everything that fitting produces. */
export interface Model {
  readonly lexicon: Lexicon;
  readonly network: Network;
}

/** A model as `weights.json` holds it: little-endian integers in base64. Keys are hashes, so it holds no text. */
export interface StoredModel {
  readonly version: number;
  readonly network: string;
  readonly tables: Readonly<Record<keyof Lexicon, { readonly keys: string; readonly values: string }>>;
}

/** Numbers are stored as 16-bit multiples of one over this. */
const SCALE = 2048;

function bytesOf(base64: string): ArrayBuffer {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes.buffer;
}

const base64Of = ({ buffer }: Int16Array | Int32Array): string =>
  btoa(Array.from(new Uint8Array(buffer), (byte) => String.fromCharCode(byte)).join(""));

const readNumbers = (base64: string): Float32Array =>
  new Float32Array(new Int16Array(bytesOf(base64))).map((value) => value / SCALE);

const writeNumbers = (values: Float32Array): string =>
  base64Of(Int16Array.from(values, (value) => Math.max(-32768, Math.min(32767, Math.round(value * SCALE)))));

export function readModel({ network, tables }: StoredModel): Model {
  const table = (name: keyof Lexicon, width: number): Table =>
    new Table(new Int32Array(bytesOf(tables[name].keys)), width, readNumbers(tables[name].values));
  return {
    network: readNumbers(network),
    lexicon: { cues: table("cues", 2), subjects: table("subjects", SUBJECT_WIDTH), spread: table("spread", 1) },
  };
}

export function writeModel({ network, lexicon }: Model): StoredModel {
  const table = ({ keys, values }: Table) => ({ keys: base64Of(keys), values: writeNumbers(values) });
  return {
    version: 1,
    network: writeNumbers(network),
    tables: { cues: table(lexicon.cues), subjects: table(lexicon.subjects), spread: table(lexicon.spread) },
  };
}
