import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { type Reply, sendReply } from "./reply.ts";
import { type ModelRequest, readRequest, type WireBody } from "./request.ts";

/** Decides the reply to a request, or gives `undefined` to leave it to the rest of the script. */
export type Responder = (request: ModelRequest) => Reply | undefined | Promise<Reply | undefined>;

/**
 * A chat model on a local port that says what a test tells it to.
 * A turn takes the next queued reply; otherwise the responders are asked, newest first; otherwise it answers "OK".
 */
export class ScriptedModel {
  /** Every request so far, oldest first. */
  readonly requests: ModelRequest[] = [];

  readonly #queue: Reply[] = [];
  readonly #responders: Responder[] = [];
  readonly #server: Server = createServer((request, response) => {
    this.#answer(request, response).catch((error) => {
      console.error("The model's script failed:", error);
      response.statusCode = 400;
      response.end();
    });
  });

  /** Starts to listen, and gives the base URL. */
  async start(): Promise<string> {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  /** Stops listening, and drops the requests that hang. */
  stop(): void {
    this.#server.closeAllConnections();
    this.#server.close();
  }

  /** Queues replies for the next steps of turns. Title, compaction and plugin requests never take them. */
  reply(...replies: Reply[]): void {
    this.#queue.push(...replies);
  }

  /** Adds a responder, which sees requests of every kind. Gives the function that removes it. */
  respond(responder: Responder): () => void {
    const entry: Responder = (request) => responder(request);
    this.#responders.unshift(entry);
    return () => {
      const index = this.#responders.indexOf(entry);
      if (index >= 0) this.#responders.splice(index, 1);
    };
  }

  /** The requests of one kind, oldest first. */
  requestsOf(kind: ModelRequest["kind"]): ModelRequest[] {
    return this.requests.filter((request) => request.kind === kind);
  }

  /** Forgets the requests, the queued replies and the responders. */
  reset(): void {
    this.requests.length = this.#queue.length = this.#responders.length = 0;
  }

  async #answer(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const request = readRequest(incoming.headers, await json(incoming) as WireBody);
    this.requests.push(request);
    response.on("close", () => request.aborted = !response.writableEnded);
    await sendReply(response, await this.#replyTo(request), request.text.length);
  }

  async #replyTo(request: ModelRequest): Promise<Reply> {
    if (request.kind === "turn" && this.#queue.length > 0) return this.#queue.shift()!;
    for (const responder of [...this.#responders]) {
      const reply = await responder(request);
      if (reply !== undefined) return reply;
    }
    // Refusing a title leaves DSH's own: the first words of the prompt.
    return request.kind === "title" ? { error: { status: 400 } } : "OK";
  }
}
