/** IBM's multilingual embedding model (Apache-2.0), as its makers publish it. */
export const GRANITE = {
  name: "granite-embedding-97m-multilingual-r2",
  repository: "ibm-granite/granite-embedding-97m-multilingual-r2",
  /** Names the vectors: raise it when the graph in graph.ts changes. */
  edition: "granite-97m-r2-int8-1",
  width: 384,
  /** The model takes more, but attention costs the square of it, and we embed short chunks. */
  maxTokens: 512,
  /** Where transformers.js looks for a graph with 8-bit weights. */
  graph: "onnx/model_quantized.onnx",
  tokenTable: "embeddings.tok_embeddings.weight",
  files: [
    { name: "config.json", bytes: 1216, sha256: "de948b0bdc6f356afad7a84b276d8dd7e7fe10fb9add1bb5e610621c28e41ebc" },
    {
      name: "tokenizer_config.json",
      bytes: 12_860,
      sha256: "6ed69389e30a8ecabfce2f9ebcdf0c908b34056f24d994340f2f216521c057d5",
    },
    {
      name: "tokenizer.json",
      bytes: 25_301_672,
      sha256: "4f2842d568e2724370aec203652a42ac783c7937f8347a1a2cc7506d71f1582f",
    },
    {
      name: "model.safetensors",
      bytes: 194_889_568,
      sha256: "f3ea88b230492811046145513710e76b4cc8c2ad49e8708da0e7247e548903be",
    },
  ],
} as const;

export const MODEL_BYTES: number = GRANITE.files.reduce((sum, file) => sum + file.bytes, 0);
