import type { VNode } from "preact";
import { LIMITS } from "../../domain/content.ts";
import { adopt, write } from "../../domain/editor/edits.ts";
import type { Action } from "../../domain/protocol/message.ts";
import type { Stats } from "../../domain/protocol/wire.ts";
import { useBoard, useBoardState, useEditor, useT } from "../use-board.ts";

function TextBox({ field }: { field: "note" | "feedback" }): VNode {
  const [{ run }, t] = [useBoard(), useT()];
  return (
    <textarea
      class="tn-input"
      rows={2}
      aria-label={t(field)}
      placeholder={t(`${field}Hint`)}
      maxLength={LIMITS[field]}
      value={useEditor(({ content }) => content[field])}
      onInput={(event) => run(write(field, event.currentTarget.value))}
    />
  );
}

/** The second click of a double click is no new wish, whichever button has come under the pointer by then. */
const once = (act: () => void) => (event: MouseEvent): void => {
  if (event.detail < 2) act();
};

function Send(props: { action: Action; label: string; primary?: boolean; disabled?: boolean }): VNode {
  const board = useBoard();
  const isBusy = useBoardState(({ sending, lastSent }) => sending || lastSent === props.action);
  return (
    <button
      type="button"
      class={props.primary ? "tn-button tn-primary" : "tn-button"}
      disabled={props.disabled || isBusy}
      onClick={once(() => board.send(props.action))}
    >
      {props.label}
    </button>
  );
}

/** The note, and the buttons that answer the model. They stay in sight while the controls above them scroll. */
export function Dock({ stats }: { stats: Stats }): VNode {
  const [board, t] = [useBoard(), useT()];
  const { legend, regions, proposals, rejected, note, feedback } = useEditor(({ content }) => content);
  const lastSent = useBoardState((state) => state.lastSent);
  const isReviewing = proposals.length > 0;
  // With every proposal rejected there is still something to send back.
  const hasVerdict = feedback !== "" || rejected.some(({ proposedIn }) => proposedIn === board.brief.revision);
  const sendsBack = isReviewing || hasVerdict;
  const open = stats.unlabeled.length + stats.tiny.length;
  const isBlank = regions.length === 0;
  const request = (
    <Send action="plan-request" label={open ? t("plan", { n: open }) : t("fillIn")} primary disabled={!legend.length} />
  );
  return (
    <div class="pb-dock" role="group" aria-label={t("actions")}>
      {lastSent && (
        <p class="pb-waiting">
          {t("waiting")}
          <button type="button" class="tn-button tn-ghost" onClick={once(() => board.send(lastSent))}>
            {t("sendAgain")}
          </button>
        </p>
      )}
      {(!sendsBack || note !== "") && <TextBox key="note" field="note" />}
      {sendsBack && <TextBox key="feedback" field="feedback" />}
      <div class="pb-actions">
        {isReviewing
          ? (
            <>
              <Send action="confirmed" label={t("confirm")} primary />
              <button type="button" class="tn-button" onClick={once(() => board.run(adopt()))}>{t("adoptAll")}</button>
              <Send action="rework" label={t("rework")} />
            </>
          )
          : (
            <>
              {hasVerdict ? <Send action="rework" label={t("rework")} primary /> : request}
              <Send action="confirmed" label={t("confirmAsIs")} disabled={isBlank} />
              <Send action="draft" label={t("draft")} />
            </>
          )}
      </div>
    </div>
  );
}
