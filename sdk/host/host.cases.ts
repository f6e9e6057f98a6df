// Host code that must not compile, beside the nearest code that must.
import { definePlugin, js } from "dsh-tenon";
import { beforeStep, contextMessage, defineHost, defineTool, openStore } from "dsh-tenon/host";
import * as z from "zod";

declare module "dsh-tenon/host" {
  interface CustomHostServices {
    greeter: { greet(name: string): string };
  }
}

const host = defineHost({
  inject: ["tools", "greeter"],
  optional: ["llm", "apiProxy", "settings"],
  config: z.object({ limit: z.number().default(5), folder: z.string().optional() }),
  apply(ctx) {
    ctx.tools.get(ctx.greeter.greet("Ada"));
    ctx.provide("greeter", { greet: (name) => name });
    ctx.llm?.listProviders();
    ctx.config.limit.toFixed();

    // @refused service-not-injected: To use a service, add its name to inject or optional
    ctx.skills;
    // @refused optional-service-unchecked: 'ctx.llm' is possibly 'undefined'
    ctx.llm.listProviders();
    // @refused own-service-misused: is not assignable to parameter of type 'string'
    ctx.greeter.greet(1);
    // @refused config-read-disagrees: Property 'limits' does not exist
    ctx.config.limits;
    // @refused settings-register-removed: possibly 'undefined'
    ctx.settings?.register("notes", {});

    ctx.on("agent/session-start", () => {}, { someVersions: true });
    // @refused event-not-in-every-version: Not every DSH version has
    ctx.on("agent/session-start", () => {}, { someVersions: false });
    // @refused chained-listener-without-outcome: StepDecision
    ctx.on("agent/pre-step", async (_step, next) => void await next());

    const output = { schema: {}, render: () => [] };
    const execute = () => Promise.resolve(1);
    ctx.tools.register({ name: "a", description: "", output, execute, parameters: { type: "object" } });
    const shorthand = { query: { type: "string", required: true } };
    // @refused tool-parameters-uncompiled: use defineTool() with a schema
    ctx.tools.register({ name: "a", description: "", output, execute, parameters: shorthand });

    const notes = openStore(ctx, { name: "notes", version: 1, schema: z.array(z.string()), initial: () => [] });
    // @refused stored-value-disagrees: is not assignable to type
    ctx.task(() => notes.update("a", () => [1]));

    beforeStep(ctx, ({ agent }) => {
      const made = contextMessage(ctx, agent.session, "Remember");
      agent.inject(made);
      const content = [{ type: "text", text: "Remember" }] as const;
      // @refused source-kind-retired: Build an injected message with contextMessage()
      agent.inject({ id: "1", role: "user", content, source: { kind: "plugin" } });
      // @refused own-source-kind-in-log: Build an injected message with contextMessage()
      agent.followup({ ...made, source: { kind: "notes" } });

      agent.session.append("todo/write", { todos: [] });
      // @refused own-event-type-in-log: keep the data in openStore()
      agent.session.append("notes/saved", { todos: [] });
    });
  },
});

// @refused inject-unknown-service: mend the spelling, or declare it in CustomHostServices
defineHost({ inject: ["tools", "httpServer"] });
// @refused page-service-in-host: is not in the host: use it in the other half
defineHost({ inject: ["slots"] });
// @refused host-service-not-in-every-version: list it in optional, not in inject
defineHost({ inject: ["apiProxy"] });
// @refused preset-service-injected: mend the spelling
defineHost({ inject: ["compaction"] });

const tool = { name: "find", description: "", parameters: z.object({ query: z.string() }), output: z.number() };
defineTool({ ...tool, execute: ({ query }) => query.length, render: (hits) => hits.toFixed() });
// @refused tool-arguments-disagree: Property 'search' does not exist
defineTool({ ...tool, execute: (args) => args.search.length });
// @refused tool-result-disagrees: Type 'string' is not assignable to type
defineTool({ ...tool, execute: ({ query }) => query });

const plugin = { name: "notes", version: "1.0.0", description: "" };
definePlugin<typeof host>({ ...plugin, config: { limit: 3, folder: js("dshHomePath('notes')") } });
// @refused row-config-disagrees: is not assignable to type
definePlugin<typeof host>({ ...plugin, config: { limit: "three" } });
