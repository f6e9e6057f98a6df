import { GRANITE } from "./granite.ts";
import { FLOAT, Graph } from "./onnx.ts";
import type { Weights } from "./weights.ts";

/** From the model's config.json, which the checksum pins. */
const SHAPE = { layers: 12, heads: 12, globalEvery: 3, reach: 64, globalTheta: 150_000, localTheta: 160_000 };
const INPUT = "inputs_embeds";

/**
 * The model's ModernBERT encoder as an ONNX graph with 8-bit weights, for one text at a time.
 * The token table, seven tenths of the weights, stays on disk: the graph takes its rows as input.
 */
export function encoderGraph(weights: Weights): Uint8Array {
  const graph = new Graph();
  const number = (value: number) => graph.constant(Float32Array.of(value));
  const integers = (...values: number[]) => graph.constant(BigInt64Array.from(values, BigInt), [values.length]);

  const norm = (x: string, name: string) =>
    graph.op("LayerNormalization", [x, graph.constant(weights.read(`${name}.weight`), [GRANITE.width])]);

  // Each token is scaled by itself. One scale for all, the usual recipe, lets a few huge activations blur the rest.
  const linear = (x: string, name: string) => {
    const [outputs, inputs] = weights.shape(`${name}.weight`);
    const { values, scales } = quantised(weights.read(`${name}.weight`), outputs, inputs);
    const peak = graph.op("Add", [graph.op("ReduceMax", [graph.op("Abs", [x])], { axes: [-1] }), number(1e-9)]);
    const factors = [
      graph.op("Div", [x, peak]),
      graph.constant(values, [inputs, outputs]),
      graph.constant(scales, [outputs]),
    ];
    return graph.op("Mul", [graph.op("com.microsoft/DynamicQuantizeMatMul", factors), peak]);
  };

  const rotations = (theta: number) => {
    const pairs = GRANITE.width / SHAPE.heads / 2;
    const angles = Array.from(
      { length: GRANITE.maxTokens * pairs },
      (_, i) => Math.floor(i / pairs) * theta ** -(i % pairs / pairs),
    );
    return [Math.cos, Math.sin].map((of) => graph.constant(Float32Array.from(angles, of), [GRANITE.maxTokens, pairs]));
  };

  const length = graph.op("Cast", [graph.op("Squeeze", [graph.op("Shape", [INPUT], { start: 1, end: 2 })])], {
    to: FLOAT,
  });
  const places = graph.op("Range", [number(0), length, number(1)]);
  const distance = graph.op("Abs", [graph.op("Sub", [graph.op("Unsqueeze", [places, integers(0, 1, 3)]), places])]);
  const window = graph.op("Where", [graph.op("Greater", [distance, number(SHAPE.reach)]), number(-1e9), number(0)]);
  const global = { rotation: rotations(SHAPE.globalTheta), mask: [] };
  const local = { rotation: rotations(SHAPE.localTheta), mask: ["", "", window] };

  let state = norm(INPUT, "embeddings.norm");
  for (let layer = 0; layer < SHAPE.layers; layer++) {
    const at = `layers.${layer}`;
    const { rotation, mask } = layer % SHAPE.globalEvery === 0 ? global : local;
    const rotated = (x: string) => graph.op("com.microsoft/RotaryEmbedding", [x, integers(0), ...rotation]);
    const projected = linear(layer === 0 ? state : norm(state, `${at}.attn_norm`), `${at}.attn.Wqkv`);
    const [query, key, value] = graph.ops(3, "Split", [projected], { axis: -1 });
    const attended = graph.op("com.microsoft/MultiHeadAttention", [rotated(query), rotated(key), value, ...mask], {
      num_heads: SHAPE.heads,
    });
    state = graph.op("Add", [state, linear(attended, `${at}.attn.Wo`)]);
    const [input, gate] = graph.ops(2, "Split", [linear(norm(state, `${at}.mlp_norm`), `${at}.mlp.Wi`)], { axis: -1 });
    const activated = graph.op("Mul", [graph.op("Mul", [input, graph.op("Sigmoid", [input])]), gate]);
    state = graph.op("Add", [state, linear(activated, `${at}.mlp.Wo`)]);
  }
  return graph.encode(INPUT, "last_hidden_state", norm(state, "final_norm"));
}

/** A matrix transposed and in 8 bits, with one scale for each output. */
function quantised(matrix: Float32Array, outputs: number, inputs: number): { values: Int8Array; scales: Float32Array } {
  const values = new Int8Array(matrix.length);
  const scales = new Float32Array(outputs);
  for (let output = 0; output < outputs; output++) {
    const row = matrix.subarray(output * inputs, (output + 1) * inputs);
    scales[output] = row.reduce((peak, x) => Math.max(peak, Math.abs(x)), 1e-12) / 127;
    for (let input = 0; input < inputs; input++) {
      values[input * outputs + output] = Math.round(row[input] / scales[output]);
    }
  }
  return { values, scales };
}
