import { messageOf } from "dsh-tenon/client";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Canvas } from "./canvas/canvas.tsx";
import { Panel } from "./panel/panel.tsx";
import { Failure } from "./panel/parts.tsx";
import type { Explorer } from "./state/explorer.ts";
import { useStore } from "./state/store.ts";
import { type Chat, type Tab, TabContext, type Text, useTab } from "./tab-context.ts";
import { Caption } from "./toolbar/caption.tsx";
import { Toolbar } from "./toolbar/toolbar.tsx";

const NOTICE_MS = 2600;
const FAILURE_MS = 8000;

function Body(): VNode {
  const { map, t } = useTab();
  const { loaded, error, warning, cards } = useStore(map);
  const failure = error !== undefined && <Failure message={error} />;
  if (!cards.length) {
    return <div class="tm-blank">{failure || <p role="status">{t(loaded ? "empty" : "loading")}</p>}</div>;
  }
  return (
    <>
      <Toolbar />
      <Caption />
      {failure}
      {warning && <p class="tm-failure" role="alert">{t("marksUnread", { message: warning })}</p>}
      <div class="tm-body">
        <Canvas />
        <Panel />
      </div>
    </>
  );
}

export function MapTab({ explorer, chat, t }: { explorer: Explorer; chat: Chat; t: Text }): VNode {
  const [notice, setNotice] = useState<{ text: string; milliseconds?: number; isFailure?: boolean }>();
  useEffect(() => {
    const timer = setTimeout(() => setNotice(undefined), notice?.milliseconds ?? NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice]);

  const tab = useMemo((): Tab => ({
    t,
    map: explorer.map,
    explorer,
    chat,
    say: (text, milliseconds) => setNotice({ text, milliseconds }),
    attempt(work, done) {
      new Promise((resolve) => resolve(work())).then(
        () => done && setNotice({ text: done }),
        (error) =>
          setNotice({ text: t("failed", { message: messageOf(error) }), milliseconds: FAILURE_MS, isFailure: true }),
      );
    },
  }), [explorer, chat, t]);

  return (
    <TabContext.Provider value={tab}>
      <section class="tm" aria-label={t("heading")} data-conversation-composer-overlay>
        <Body />
        <div class="tm-notices" role="status">
          {notice && <p role={notice.isFailure ? "alert" : undefined}>{notice.text}</p>}
        </div>
      </section>
    </TabContext.Provider>
  );
}
