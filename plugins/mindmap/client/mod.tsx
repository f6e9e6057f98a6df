import { defineClient, defineLocale, hostOf, useText } from "dsh-tenon/client";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { SETTINGS_TOPIC, topicOf } from "../domain/topics.ts";
import type host from "../host/mod.ts";
import { en } from "./locale/en.ts";
import { zh } from "./locale/zh.ts";
import { MapTab } from "./map-tab.tsx";
import { remoteOf } from "./remote.ts";
import { showTurn } from "./show-turn.ts";
import { Explorer } from "./state/explorer.ts";
import { SessionMap } from "./state/session-map.ts";
import canvasStyles from "./styles/canvas.css" with { type: "text" };
import panelStyles from "./styles/panel.css" with { type: "text" };
import tabStyles from "./styles/tab.css" with { type: "text" };
import type { Chat } from "./tab-context.ts";

const locale = defineLocale({ en, zh });

export default defineClient({
  host: hostOf<typeof host>(),
  locale,
  styles: [tabStyles, canvasStyles, panelStyles],
  inject: ["sessions"],
  apply(ctx) {
    ctx.view("conversation.view", {
      // The original mind-map plugin has the id "mindmap", and two entries with one id stop the page.
      id: "tenon-mindmap",
      order: 20,
      label: (t) => t("tab"),
      inject: ({ sessionId }) => ({ explorer: new Explorer(new SessionMap(remoteOf(ctx.api, sessionId))) }),
    }, ({ explorer, sessionId, useTranscript, addToDraft }) => {
      const t = useText(locale);
      const { map } = explorer;
      // The page's transcript changes with every streamed delta, which must not draw the map again.
      const now = { transcript: useTranscript((transcript) => transcript), addToDraft };
      const page = useRef(now);
      page.current = now;

      useEffect(() => {
        const stops = [topicOf(sessionId), SETTINGS_TOPIC].map((topic) => ctx.onChange(topic, () => map.refresh()));
        ctx.task(() => map.refresh());
        return () => {
          for (const stop of stops) stop();
          map.stopJudging();
        };
      }, [map]);

      return useMemo(() => {
        const chat: Chat = {
          addToDraft: (text) => page.current.addToDraft(text),
          async showTurn(turn) {
            const session = ctx.sessions.binding(sessionId)?.session;
            const transcript = () => page.current.transcript;
            const isShown = session && await showTurn(turn, { session, transcript }, document.querySelector(".tm")!);
            if (!isShown) throw new Error(t("notInChat", { n: turn }));
          },
          async fork(turn, atSeq) {
            const fork = await ctx.sessions.fork({ sessionId, atSeq, increaseTitle: true });
            await map.remote.bequeath(fork, turn).finally(() => ctx.sessions.open(fork));
          },
        };
        return <MapTab key={sessionId} explorer={explorer} chat={chat} t={t} />;
      }, [explorer, t]);
    });
  },
});
