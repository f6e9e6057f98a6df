import type { VNode } from "preact";
import { labelOf } from "../../domain/content.ts";
import { paintOf } from "../../domain/palette.ts";
import { adopt, reject } from "../../domain/editor/edits.ts";
import { IconButton } from "../icons.tsx";
import { numbering } from "../locale.ts";
import { useBoard, useEditor, useT } from "../use-board.ts";

export function Proposals(): VNode | null {
  const [board, t] = [useBoard(), useT()];
  const proposals = useEditor(({ content }) => content.proposals);
  const legend = useEditor(({ content }) => content.legend);
  if (proposals.length === 0) return null;
  return (
    <div role="group" aria-label={t("proposed")}>
      <div class="pb-heading">{t("proposed")}</div>
      <ul onPointerLeave={() => board.pointAt()} onFocusOut={() => board.pointAt()}>
        {proposals.map((region) => {
          const { key, colorId, note } = region;
          const name = labelOf(region, legend, numbering(t));
          const point = (): void => board.pointAt(key);
          return (
            <li
              key={key}
              class="pb-entry"
              style={{ "--pb-color": paintOf(colorId, legend) }}
              onPointerEnter={point}
              onFocusIn={point}
            >
              <span class="pb-swatch pb-dashed" />
              <span class="pb-name">{name}</span>
              <IconButton icon="check" label={t("adoptOne", { name })} onClick={() => board.run(adopt(key))} />
              <IconButton icon="close" label={t("rejectOne", { name })} onClick={() => board.run(reject(key))} />
              {note && <span class="pb-detail">{note}</span>}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
