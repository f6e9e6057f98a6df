import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ModuleDetail, TurnDetail } from "../../domain/details.ts";
import type { Term } from "../../domain/threading/terms.ts";
import { Icon } from "../icon.tsx";
import { useAnswer, useTab } from "../tab-context.ts";
import { Awaited, Bar, Chip, Chips, Section } from "./parts.tsx";

function Ranking<Row extends Term>(
  { rows, figure }: { rows: readonly Row[]; figure: (row: Row) => ComponentChildren },
): VNode {
  const { t } = useTab();
  if (!rows.length) return <p class="tm-quiet">{t("none")}</p>;
  return (
    <ul class="tm-ranking">
      {rows.map((row) => (
        <li key={row.key}>
          <Chip term={row} />
          {figure(row)}
        </li>
      ))}
    </ul>
  );
}

function Analysis({ module }: { module: ModuleDetail }): VNode {
  const { attempt, chat, t } = useTab();
  const suggestions = module.suggestions.map(({ template, a, b }) => t(`suggest.${template}`, { a, b }));
  return (
    <>
      {module.tools.length > 0 && (
        <Section title={t("tools")}>
          {module.tools.map((title, index) => <code key={index} class="tm-clamp">{title}</code>)}
        </Section>
      )}
      <Section title={t("keywords")}>
        <Ranking rows={module.keywords} figure={({ weight }) => <Bar share={weight} />} />
      </Section>
      <Section title={t("themes")}>
        <Ranking rows={module.themes} figure={({ turns, hits }) => t("themeCount", { turns, hits })} />
      </Section>
      {module.newTopics.length > 0 && (
        <Section title={t("newTopics")}>
          <Chips terms={module.newTopics} />
        </Section>
      )}
      {suggestions.length > 0 && (
        <Section title={t("suggestions")}>
          {suggestions.map((text) => (
            <button
              key={text}
              type="button"
              class="tm-item tm-suggestion"
              onClick={() => attempt(() => chat.addToDraft(text), t("drafted"))}
            >
              {text}
            </button>
          ))}
        </Section>
      )}
    </>
  );
}

export function ModulePanel(
  { turn, index, detail, back }: { turn: number; index: number; detail: TurnDetail; back: () => void },
): VNode {
  const { map, t } = useTab();
  const { value: module, error } = useAnswer((signal) => map.remote.module(turn, index, signal), [detail]);
  const backButton = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => backButton.current?.focus(), []);
  const { kind } = detail.modules[index];
  return (
    <>
      <div class="tm-line tm-back">
        <button ref={backButton} type="button" class="tm-tool" onClick={back}>
          <Icon name="left" />
          {t("back")}
        </button>
        {t(`kind.${kind}`)} · {t("moduleNumber", { n: index + 1 })}
      </div>
      {!module ? <Awaited error={error} /> : (
        <>
          <Section title={t(`text.${kind}`)}>
            <pre class="tm-raw" tabIndex={0}>{module.text}</pre>
          </Section>
          <Analysis module={module} />
        </>
      )}
    </>
  );
}
