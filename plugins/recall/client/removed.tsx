import { resultOf, useLanguage } from "dsh-tenon/client";
import { useState } from "preact/hooks";
import type { Removed } from "../domain/types.ts";
import { Await, Failure } from "./controls.tsx";
import { workspaceName } from "./entry.tsx";
import { useAction, useLoad, usePlugin } from "./plugin.ts";

const PAGE_LENGTH = 50;

/** What was forgotten or overwritten, for restoring. */
export function RemovedEntries() {
  const { api, t } = usePlugin();
  const [shown, setShown] = useState(PAGE_LENGTH);
  const removed = useLoad(() => resultOf(api.removed.$get()), []);
  return (
    <Await of={removed}>
      {(all) => (
        <>
          <p class={all.length > 0 ? "rc-hint" : "rc-empty"}>{t(all.length > 0 ? "removedIntro" : "noneRemoved")}</p>
          <ul class="rc-list">
            {all.slice(0, shown).map((each) => (
              <RemovedCard key={each.ticket} removed={each} restored={removed.reload} />
            ))}
          </ul>
          {all.length > shown && (
            <button
              type="button"
              class="tn-button rc-more"
              onClick={() => setShown(shown + PAGE_LENGTH)}
            >
              {t("more")}
            </button>
          )}
        </>
      )}
    </Await>
  );
}

function RemovedCard(
  { removed: { ticket, action, at, workspace, l0 }, restored }: { removed: Removed; restored(): void },
) {
  const { api, t } = usePlugin();
  const { isBusy, error, run } = useAction();
  const time = new Date(at).toLocaleString(useLanguage(), { dateStyle: "medium", timeStyle: "short" });
  const restore = () => run(() => resultOf(api.restore.$post({ json: { ticket } })).then(restored));
  return (
    <li class="rc-card rc-row">
      <div>
        <p>{l0}</p>
        <p class="rc-hint rc-facts">{[t(`was.${action}`), time, workspaceName(workspace, t)].join(" · ")}</p>
        <Failure error={error} />
      </div>
      <button type="button" class="tn-button" disabled={isBusy} onClick={restore}>{t("restore")}</button>
    </li>
  );
}
