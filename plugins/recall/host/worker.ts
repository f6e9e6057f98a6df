// Reading, indexing and searching run here, off DSH's event loop.
import { parentPort, workerData } from "node:worker_threads";
import { Memory } from "../memory.ts";
import { answering } from "../remote.ts";

parentPort!.on("message", answering(new Memory(workerData), (answer) => parentPort!.postMessage(answer)));
