import protobuf from "protobufjs";

/** The fields of onnx.proto that a plain inference graph needs, under their official numbers. */
const SCHEMA = `
  message Model { optional int64 irVersion = 1; optional Graph graph = 7; repeated Opset opsets = 8; }
  message Opset { optional string domain = 1; optional int64 version = 2; }
  message Graph {
    repeated Node nodes = 1; optional string name = 2; repeated Tensor constants = 5;
    repeated Value inputs = 11; repeated Value outputs = 12;
  }
  message Node {
    repeated string inputs = 1; repeated string outputs = 2; optional string op = 4;
    repeated Attribute attributes = 5; optional string domain = 7;
  }
  message Attribute {
    optional string name = 1; optional float f = 2; optional int64 i = 3; repeated int64 ints = 8;
    optional int32 type = 20;
  }
  message Tensor { repeated int64 dims = 1; optional int32 type = 2; optional string name = 8; optional bytes data = 9; }
  message Value { optional string name = 1; optional Type type = 2; }
  message Type { optional TensorType tensor = 1; }
  message TensorType { optional int32 element = 1; }`;

type Values = Float32Array | Int8Array | Uint8Array | BigInt64Array;
const ELEMENT: Record<string, number> = { Float32Array: 1, Uint8Array: 2, Int8Array: 3, BigInt64Array: 7 };
export const FLOAT = 1;

type Attributes = Record<string, number | number[] | { float: number }>;

/** Builds an ONNX model. Each method returns the name of the value that it adds. */
export class Graph {
  #nodes: object[] = [];
  #constants: object[] = [];

  constant(values: Values, dims: number[] = []): string {
    const name = `c${this.#constants.length}`;
    const data = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
    this.#constants.push({ name, dims, type: ELEMENT[values[Symbol.toStringTag]], data });
    return name;
  }

  /** `operator` is a standard one, or `domain/name`. */
  op(operator: string, inputs: string[], attributes: Attributes = {}): string {
    return this.ops(1, operator, inputs, attributes)[0];
  }

  /** An operator with several outputs. */
  ops(count: number, operator: string, inputs: string[], attributes: Attributes = {}): string[] {
    const [op, domain] = operator.split("/").reverse();
    const outputs = Array.from({ length: count }, (_, index) => `v${this.#nodes.length}_${index}`);
    const encoded = Object.entries(attributes).map(([name, value]) => {
      if (typeof value === "number") return { name, type: 2, i: value };
      return Array.isArray(value) ? { name, type: 7, ints: value } : { name, type: 1, f: value.float };
    });
    this.#nodes.push({ op, domain, inputs, outputs, attributes: encoded });
    return outputs;
  }

  /** The model's bytes, with one float input and `result` as its one output. */
  encode(input: string, output: string, result: string): Uint8Array {
    const value = (name: string) => ({ name, type: { tensor: { element: FLOAT } } });
    const nodes = [...this.#nodes, { op: "Identity", inputs: [result], outputs: [output] }];
    return protobuf.parse(SCHEMA).root.lookupType("Model").encode({
      irVersion: 8,
      opsets: [{ domain: "", version: 17 }, { domain: "com.microsoft", version: 1 }],
      graph: { name: "encoder", nodes, constants: this.#constants, inputs: [value(input)], outputs: [value(output)] },
    }).finish();
  }
}
