import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { TurnDetail } from "../../domain/details.ts";
import type { TreeNode } from "../../domain/tree.ts";
import { showInChat } from "../actions.ts";
import { Icon } from "../icon.tsx";
import { MarkedText } from "../marked-text.tsx";
import { useStore } from "../state/store.ts";
import { useAnswer, useTab } from "../tab-context.ts";
import { Markdown } from "./markdown.tsx";
import { ModulePanel } from "./module-panel.tsx";
import { Awaited, Button, Chips, Section } from "./parts.tsx";
import { Placement } from "./placement.tsx";

const FIRST_MODULES = 40;

interface ModuleListProps {
  modules: TurnDetail["modules"];
  /** The module that the user has just come back from. */
  left?: number;
  open: (index: number) => void;
}

function ModuleList({ modules, left, open }: ModuleListProps): VNode {
  const { t } = useTab();
  const [showsAll, setShowsAll] = useState((left ?? 0) >= FIRST_MODULES);
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => list.current?.children[left ?? -1]?.querySelector("button")?.focus(), []);
  const shown = showsAll ? modules : modules.slice(0, FIRST_MODULES);
  return (
    <Section title={t("moduleList")}>
      <ol ref={list} class="tm-modules">
        {shown.map(({ kind, title, chips }, index) => (
          <li key={index}>
            <button type="button" class="tm-item" onClick={() => open(index)}>
              <span class="tm-line">
                <b>{t(`kind.${kind}`)}</b>
                {t("moduleNumber", { n: index + 1 })}
              </span>
              <span class="tm-clamp">{title}</span>
            </button>
            <Chips terms={chips} />
          </li>
        ))}
      </ol>
      {shown.length < modules.length && (
        <Button onClick={() => setShowsAll(true)}>{t("moreModules", { n: modules.length - shown.length })}</Button>
      )}
    </Section>
  );
}

export function TurnPanel({ node }: { node: TreeNode }): VNode {
  const tab = useTab();
  const { attempt, chat, explorer, map, t } = tab;
  const { query } = useStore(explorer);
  const { turn, modules, status, question } = node.card;
  const { value: detail, error } = useAnswer((signal) => map.remote.turn(turn, signal), [turn, modules, status]);
  const [module, setModule] = useState<{ index: number; isOpen: boolean }>();
  const answer = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => answer.current?.querySelector("mark")?.scrollIntoView({ block: "nearest" }), [!detail]);

  if (detail && module?.isOpen) {
    const back = () => setModule({ ...module, isOpen: false });
    return <ModulePanel turn={turn} index={module.index} detail={detail} back={back} />;
  }
  return (
    <>
      <div class="tm-section">
        <p class="tm-asked" tabIndex={0}>
          <MarkedText text={detail?.question || question || t("noQuestion")} query={query} />
        </p>
        <div class="tm-row">
          <Button onClick={() => showInChat(tab, turn)}>
            <Icon name="chat" />
            {t("showInChat")}
          </Button>
          <Button
            disabled={!detail || status === "running"}
            onClick={() => attempt(() => chat.fork(turn, detail!.lastSeq))}
          >
            <Icon name="fork" />
            {t("fork")}
          </Button>
        </div>
      </div>
      <Placement node={node} candidates={detail?.candidates ?? []} />
      {!detail ? <Awaited error={error} /> : (
        <>
          <Section title={t("answer")}>
            <div ref={answer}>
              {detail.answer.length
                ? <Markdown prose={detail.answer} query={query} />
                : <p class="tm-quiet">{t("noAnswer")}</p>}
            </div>
          </Section>
          <ModuleList
            modules={detail.modules}
            left={module?.index}
            open={(index) => setModule({ index, isOpen: true })}
          />
        </>
      )}
    </>
  );
}
