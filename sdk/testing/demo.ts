import type { PrivateDsh } from "./dsh/private-dsh.ts";
import type { Responder } from "./model/scripted-model.ts";

/** What a plugin shows of itself when there is no API key: the default export of its `demo.ts`. */
export interface Demo {
  /** Makes the example chat, once for each home, with `storeSession` or by running turns. */
  setUp(dsh: PrivateDsh, language: "en" | "zh"): Promise<unknown>;
  /** Answers the prompts that belong to this demo, and gives `undefined` for the rest. */
  respond?: Responder;
  /** One line that tells a visitor what to open or type. */
  hint: { en: string; zh: string };
}

/** Gives a plugin's `demo.ts` its types. */
export function defineDemo(demo: Demo): Demo {
  return demo;
}
