import type { VNode } from "preact";
import { Icon, IconButton } from "../icon.tsx";
import { Popover } from "../popover.tsx";
import { useTab } from "../tab-context.ts";
import { ZOOM_STEP } from "./keys.ts";

export function Controls({ percent }: { percent: number }): VNode {
  const { explorer, t } = useTab();
  const { viewport } = explorer;
  const help = [
    [t("help.wheel"), t("help.wheel.does")],
    [t("help.drag"), t("help.drag.does")],
    [t("help.double"), t("help.double.does")],
    ["↑ ↓ ← →", t("help.arrows.does")],
    ["Enter, Esc", t("help.enter.does")],
    ["/", t("help.search.does")],
  ];
  return (
    <div class="tm-controls tm-float">
      <IconButton name="minus" label={t("zoomOut")} onClick={() => viewport.stepZoom(1 / ZOOM_STEP)} />
      <button
        type="button"
        class="tm-tool tm-percent"
        title={t("actualSize")}
        onClick={() => viewport.stepZoom(1 / viewport.destination.zoom)}
      >
        {percent || "<1"}%
      </button>
      <IconButton name="plus" label={t("zoomIn")} onClick={() => viewport.stepZoom(ZOOM_STEP)} />
      <IconButton name="fit" label={t("fit")} onClick={() => explorer.fit()} />
      <IconButton name="latest" label={t("toLatest")} onClick={() => explorer.goToLatest()} />
      <Popover label={<Icon name="help" />} title={t("help")}>
        <dl class="tm-facts">{help.map(([keys, does]) => [<dt key="keys">{keys}</dt>, <dd key="does">{does}</dd>])}</dl>
      </Popover>
    </div>
  );
}
