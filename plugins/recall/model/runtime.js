// In the built package, transformers.js takes its ONNX runtime from here: the native one if the user has installed it
// beside the plugin, and otherwise the bundled WASM one.
import { createRequire } from "node:module";
import process from "node:process";
import * as wasm from "onnxruntime-web";

function native() {
  process.env.ORT_DISABLE_TELEMETRY = "1";
  try {
    return createRequire(import.meta.url)("onnxruntime-node");
  } catch {
    return undefined;
  }
}

export default native() ?? wasm;
