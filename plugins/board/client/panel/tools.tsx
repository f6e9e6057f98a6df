import type { VNode } from "preact";
import { labelOf, LIMITS } from "../../domain/content.ts";
import {
  changeSelected,
  duplicate,
  removeSelected,
  restack,
  subtractSelected,
  uniteSelected,
} from "../../domain/editor/arrange.ts";
import { TOOL_KEYS } from "../../domain/editor/keys.ts";
import { selected, setTools, TOOLS } from "../../domain/editor/state.ts";
import { IconButton } from "../icons.tsx";
import { numbering, percent } from "../locale.ts";
import { useBoard, useEditor, useT } from "../use-board.ts";

interface SliderProps {
  label: string;
  value: number;
  range: readonly [min: number, max: number, step: number];
  onInput(value: number): void;
}

function Slider({ label, value, range: [min, max, step], onInput }: SliderProps): VNode {
  return (
    <div class="pb-field">
      <span aria-hidden="true">{label}</span>
      <input
        type="range"
        aria-label={label}
        {...{ min, max, step, value }}
        onInput={(event) => onInput(event.currentTarget.valueAsNumber)}
      />
      <span class="pb-value" aria-hidden="true">{percent(value)}</span>
    </div>
  );
}

const FEATHER = [0, 1, 0.05] as const;

function Selection(): VNode {
  const [board, t] = [useBoard(), useT()];
  const { run } = board;
  const { legend } = useEditor(({ content }) => content);
  useEditor(({ selection }) => selection);
  const regions = selected(board.editor);
  const [first] = regions;
  const isOne = regions.length === 1;
  return (
    <div class="pb-selection" role="group" aria-label={t("selection", { n: regions.length })}>
      <input
        class="tn-input"
        aria-label={t("label")}
        maxLength={LIMITS.name}
        value={regions.every(({ label }) => label === first.label) ? first.label : ""}
        placeholder={isOne ? labelOf(first, legend, numbering(t)) : t("selection", { n: regions.length })}
        onInput={(event) => run(changeSelected({ label: event.currentTarget.value }))}
      />
      <Slider
        label={t("feather")}
        value={first.softness}
        range={FEATHER}
        onInput={(softness) => run(changeSelected({ softness }))}
      />
      <div class="pb-row">
        <IconButton icon="copy" label={t("duplicate")} shortcut="Ctrl+D" onClick={() => run(duplicate)} />
        <IconButton icon="forward" label={t("forward")} shortcut="]" onClick={() => run(restack("up"))} />
        <IconButton icon="backward" label={t("backward")} shortcut="[" onClick={() => run(restack("down"))} />
        <IconButton icon="unite" label={t("unite")} shortcut="U" disabled={isOne} onClick={() => run(uniteSelected)} />
        <IconButton icon="subtract" label={t("subtract")} shortcut="X" onClick={() => run(subtractSelected)} />
        <IconButton icon="trash" label={t("remove")} shortcut="Delete" onClick={() => run(removeSelected)} />
      </div>
    </div>
  );
}

export function Toolbar(): VNode {
  const [{ run }, t] = [useBoard(), useT()];
  const { tool: current, snap } = useEditor(({ tools }) => tools);
  return (
    <div class="pb-toolbar">
      <div class="pb-segments" role="group" aria-label={t("tools")}>
        {TOOLS.map((tool) => (
          <IconButton
            key={tool}
            icon={tool}
            label={t(tool)}
            shortcut={TOOL_KEYS[tool].toUpperCase()}
            pressed={tool === current}
            onClick={() => run(setTools({ tool }))}
          />
        ))}
      </div>
      <IconButton icon="snap" label={t("snap")} pressed={snap} onClick={() => run(setTools({ snap: !snap }))} />
    </div>
  );
}

/** The settings of the selection if there is one, else of the current tool. */
export function Options(): VNode {
  const [{ run }, t] = [useBoard(), useT()];
  const { tool, width, softness } = useEditor(({ tools }) => tools);
  if (useEditor(({ selection }) => selection.length > 0)) return <Selection />;
  return (
    <div>
      {tool === "brush" && (
        <Slider
          label={t("width")}
          value={width}
          range={[0.01, 0.3, 0.005]}
          onInput={(width) => run(setTools({ width }))}
        />
      )}
      <Slider
        label={t("feather")}
        value={softness}
        range={FEATHER}
        onInput={(softness) => run(setTools({ softness }))}
      />
    </div>
  );
}
