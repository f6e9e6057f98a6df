// Page code that must not compile, beside the nearest code that must.
import { createSource, defineClient, defineLocale, hostOf, resultOf, token } from "dsh-tenon/client";
import type host from "../fixtures/sampler/host/mod.ts";

const locale = defineLocale({ en: { tab: "Notes", hello: "Hello {who}" }, zh: { tab: "笔记", hello: "你好 {who}" } });
// @refused locale-key-missing-in-chinese: to zh
defineLocale({ en: { tab: "Notes", save: "Save" }, zh: { tab: "笔记" } });
// @refused locale-key-missing-in-english: to en
defineLocale({ en: { tab: "Notes" }, zh: { tab: "笔记", save: "保存" } });
// @refused locale-placeholder-differs: the same placeholders in zh as in en
defineLocale({ en: { remove: "Delete {name}" }, zh: { remove: "删除 {nom}" } });

declare const ReactStrip: () => { type: string; props: object; key: string | null };
const chat = createSource({ lines: ["a"] });
const Empty = () => null;

defineClient({
  host: hostOf<typeof host>(),
  locale,
  inject: ["sessions"],
  optional: ["settingsScope"],
  apply(ctx) {
    ctx.sessions.open(ctx.t("hello", { who: "Ada" }));
    // @refused service-read-without-inject: To use a service, add its name to inject or optional
    ctx.get("theme") ?? ctx.theme;
    // @refused text-key-unknown: is not assignable to parameter
    ctx.t("tabs");
    // @refused text-value-missing: 'who'
    ctx.t("hello", {});

    ctx.view(
      "conversation.view",
      { id: "notes", label: (t) => t("tab"), inject: ({ sessionId }) => ({ hooks: { chat }, sessionId }) },
      ({ useChat, useSession, useTranscript }) => {
        useChat(({ lines }) => lines[0].toUpperCase());
        useTranscript(({ order }) => order.length);
        // @refused hook-value-misread: Property 'nodes' does not exist
        useChat((value) => value.nodes);
        // @refused transcript-moved: Property 'chat' does not exist
        useSession((session) => session.chat);
        return null;
      },
    );
    // @refused source-as-plain-prop: is an observable source: move it under hooks, and read useChat
    ctx.view("shell.overlay", { id: "notes", inject: () => ({ chat }) }, Empty);
    // @refused prop-not-injected: Return the prop from inject()
    ctx.view("conversation.input.dock", { id: "notes" }, ({ useChat }) => useChat);
    // @refused react-prop-not-injected: Return the prop from inject()
    ctx.reactView("conversation.input.dock", { id: "notes" }, ({ save }) => save);
    // @refused session-prop-in-root-slot: A root slot has no session props
    ctx.view("shell.overlay", { id: "notes" }, ({ sessionId }) => sessionId);

    ctx.reactView("shell.overlay", { id: "notes" }, ReactStrip);
    // @refused react-component-in-preact-view: add it with ctx.reactView
    ctx.view("shell.overlay", { id: "notes" }, ReactStrip);
    // @refused preact-component-in-react-view: start its file with @jsxImportSource react
    ctx.reactView("shell.overlay", { id: "notes" }, () => <p />);

    // @refused keyed-slot-without-key: A keyed slot needs a key
    ctx.view("conversation.chat.commandview", {}, Empty);
    // @refused list-slot-without-id: A list slot needs an id
    ctx.view("shell.overlay", {}, Empty);
    // @refused tab-without-label: This slot shows its entries by a label
    ctx.view("conversation.view", { id: "notes" }, Empty);
    // @refused slot-unknown: is not assignable to parameter
    ctx.view("conversation.tab", { id: "notes" }, Empty);
    ctx.view("settings.plugin.item", { key: "notes", someVersions: true }, Empty);
    // @refused slot-removed: accept that with someVersions: true
    ctx.view("settings.plugin.item", { key: "notes" }, Empty);
    ctx.view("tool.call.toolview", { key: "sampler_repeat" }, ({ call }) => call.text);
    // @refused board-view-key-mismatch: the name of one of the tools in this plugin's defineHost()
    ctx.view("tool.call.toolview", { key: "sampler-repeat" }, Empty);

    ctx.task(async () => {
      (await resultOf(ctx.api.count.$post({ json: { by: 1 } }))).toFixed();
      // @refused api-request-disagrees: Type 'string' is not assignable to type 'number'
      await ctx.api.count.$post({ json: { by: "1" } });
      // @refused api-answer-misread: Property 'moods' does not exist
      (await resultOf(ctx.api.mood.$get())).moods;
      // @refused api-route-unknown: Property 'counts' does not exist
      await ctx.api.counts.$get();
    });
  },
});

// @refused client-service-removed: list it in optional, not in inject
defineClient({ inject: ["conversationEvents"], apply() {} });
// @refused host-service-in-page: is not in the client: use it in the other half
defineClient({ inject: ["tools"], apply() {} });

token("--dsw-alias-label-primary");
// @refused theme-token-unknown: is not assignable to parameter
token("--dsw-alias-label-error");
