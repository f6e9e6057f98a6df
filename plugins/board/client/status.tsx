import type { VNode } from "preact";
import { labelOf, LIMITS } from "../domain/content.ts";
import { selectionBox } from "../domain/editor/arrange.ts";
import { type Editor, selected } from "../domain/editor/state.ts";
import type { Survey } from "../domain/protocol/message.ts";
import { numbering, percent, type T } from "./locale.ts";
import { useBoardState, useEditor, useT } from "./use-board.ts";

/** What a screen reader is told of the keyboard's pen and the selection. */
function whereabouts(editor: Editor, t: T): string {
  const box = selectionBox(editor);
  const [x, y, w, h] = (box ?? editor.cursor ?? []).map(percent);
  if (!box) return editor.cursor ? t("cursorAt", { x, y }) : "";
  const name = selected(editor).slice(0, 3).map((region) => labelOf(region, editor.content.legend, numbering(t))).join(
    ", ",
  );
  return t("selectionAt", { name, x, y, w, h });
}

export function Status({ id, survey: { plan, stats, omitted } }: { id: string; survey: Survey }): VNode {
  const t = useT();
  const notice = useBoardState((state) => state.notice);
  const saveFailure = useBoardState((state) => state.saveFailure);
  const { cells } = plan.grid;
  const shareOf = (position: number): number => (cells.split((position + 1).toString(36)).length - 1) / cells.length;
  return (
    <div class="pb-status" id={id} role="status" aria-live="polite" aria-atomic="false">
      <span class="pb-coverage">
        {t("coverage")} <b>{percent(stats.coverage)}</b>
        <span class="pb-meter" aria-hidden="true">
          {plan.legend.map(({ id, color }, i) => (
            <i key={id} style={{ width: `${100 * shareOf(i)}%`, background: color }} />
          ))}
        </span>
      </span>
      <span>{t("regions", { n: stats.regionCount })}</span>
      {stats.proposedCount > 0 && <span>{t("proposals", { n: stats.proposedCount })}</span>}
      <span title={t("unlabeledHelp")}>{t("unlabeled", { n: stats.unlabeled.length })}</span>
      <span title={t("tinyHelp")}>{t("tiny", { n: stats.tiny.length })}</span>
      {omitted > 0 && (
        <span class="pb-notice pb-warning">{t("omitted", { limit: LIMITS.sentRegions, n: omitted })}</span>
      )}
      {saveFailure && <span class="pb-notice pb-warning">{t("saveFailed", { reason: saveFailure })}</span>}
      {notice && <span class={notice.isWarning ? "pb-notice pb-warning" : "pb-notice"}>{notice.text}</span>}
      <span class="pb-unseen">{useEditor((editor) => whereabouts(editor, t))}</span>
    </div>
  );
}
