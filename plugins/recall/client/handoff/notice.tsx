import { useText } from "dsh-tenon/client";
import { useState } from "preact/hooks";
import type { Standing } from "../../host/handoff/hand-over.ts";
import { Failure } from "../controls.tsx";
import { locale } from "../locale.ts";
import { useAction } from "../plugin.ts";

interface Props {
  standing?: Standing;
  isRunning: boolean;
  open(chat: string): void;
  handOver(): Promise<void>;
}

/** Says that a chat is nearly full, is being handed over, or has been. */
export function Notice({ standing, isRunning, open, handOver }: Props) {
  const t = useText(locale);
  const [isDismissed, setDismissed] = useState(false);
  const { isBusy, error, run } = useAction();
  const { percent, successor } = standing ?? {};
  const isMoving = isBusy || standing?.isMoving;
  if (!successor && !isMoving && (percent === undefined || isDismissed)) return null;

  return (
    <div class="rc-dock">
      <div class="rc-notice">
        <span role="status">
          {successor
            ? t("notice.moved")
            : isMoving
            ? t("notice.moving")
            : t(isRunning ? "notice.busy" : "notice.full", { percent: percent ?? 0 })}
        </span>
        {successor
          ? <button type="button" class="tn-button" onClick={() => open(successor)}>{t("notice.open")}</button>
          : !isMoving && (
            <span class="rc-buttons">
              <button type="button" class="tn-button tn-ghost" onClick={() => setDismissed(true)}>
                {t("notice.later")}
              </button>
              <button type="button" class="tn-button tn-primary" disabled={isRunning} onClick={() => run(handOver)}>
                {t("notice.continue")}
              </button>
            </span>
          )}
        <Failure error={successor ? undefined : error} />
      </div>
    </div>
  );
}
