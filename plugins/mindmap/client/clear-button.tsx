import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Marks } from "../domain/card.ts";
import { counted } from "../domain/words.ts";
import { useStore } from "./state/store.ts";
import { useTab } from "./tab-context.ts";

/** Clears all pins or all verdicts. That cannot be undone, so it takes two clicks, and a double click is one. */
export function ClearButton({ marks, look }: { marks: keyof Marks; look: string }): VNode | null {
  const { attempt, map, t } = useTab();
  const count = Object.keys(useStore(map).marks[marks]).length;
  const [isArmed, setArmed] = useState(false);
  if (!count) return null;
  const click = ({ detail }: MouseEvent) => {
    if (detail > 1) return;
    setArmed(!isArmed);
    if (isArmed) attempt(() => map.clear(marks));
  };
  return (
    <button
      type="button"
      class={look}
      data-armed={isArmed || undefined}
      onClick={click}
      onBlur={() => setArmed(false)}
    >
      {isArmed ? t("confirm") : counted(t, marks === "pins" ? "clearPins" : "clearVerdicts", count)}
    </button>
  );
}
