import * as fc from "fast-check";
import { anyPoint, content, proposal, rect, region } from "../boards.fixture.ts";
import * as arrange from "./arrange.ts";
import * as edits from "./edits.ts";
import { pressKey } from "./keys.ts";
import { move, press, release } from "./pointer.ts";
import { newEditor, select, setTools } from "./state.ts";

export const run = (editor, ...inputs) => inputs.reduce((state, input) => input(state), editor);

export const editorOf = (fields = {}) => newEditor(content(fields), 1);

export const busyEditor = () =>
  editorOf({
    regions: [
      region(rect(0.1, 0.1, 0.6, 0.6)),
      region(rect(0.3, 0.3, 0.2, 0.2), { colorId: "c2" }),
      region(rect(0.6, 0.6, 0.3, 0.3)),
    ],
    proposals: [proposal(rect(0, 0.8, 0.5, 0.2)), proposal(rect(0.8, 0, 0.2, 0.5))],
  });

/** A whole drag of the mouse through screen points. */
export const dragging = (tool, [first, ...others], modifiers = {}) => (editor) =>
  run(
    editor,
    setTools({ tool }),
    press({ id: 1, at: first, touch: false }, modifiers),
    ...others.map((at) => move(1, at, modifiers)),
    release(1),
  );

/** Keys on the canvas, written as "shift+n". */
export const typing = (...keys) => (editor) =>
  keys.reduce((state, name) => {
    const parts = name.split("+");
    const held = Object.fromEntries(parts.slice(0, -1).map((modifier) => [modifier, true]));
    return pressKey(state, { key: parts.at(-1), on: "canvas", ...held }) ?? state;
  }, editor);

const onRegions = (indexes, input) => (editor) =>
  run(editor, select(editor.content.regions.filter((_, i) => indexes.includes(i)).map(({ key }) => key)), input);

/** One of each edit; each changes `busyEditor()`. */
export const EDITS = {
  "draw a rectangle": dragging("rect", [[0.05, 0.75], [0.25, 0.95]]),
  "draw a lasso": dragging("lasso", [[0.1, 0.1], [0.9, 0.2], [0.4, 0.8]]),
  "dab the brush": dragging("brush", [[0.5, 0.5]]),
  "erase from blank canvas": dragging("eraser", [[0.02, 0.02], [0.95, 0.95]]),
  "move": dragging("select", [[0.4, 0.4], [0.45, 0.2]]),
  "resize": onRegions([1], dragging("select", [[0.5, 0.5], [0.55, 0.65]])),
  "nudge": onRegions([0], typing("ArrowRight")),
  "delete": onRegions([1], typing("Delete")),
  "duplicate": onRegions([0, 2], arrange.duplicate),
  "restack": onRegions([0], arrange.restack("up")),
  "unite": onRegions([0, 2], arrange.uniteSelected),
  "subtract": onRegions([1], arrange.subtractSelected),
  "label": onRegions([0], arrange.changeSelected({ label: "Hero" })),
  "feather": onRegions([0], arrange.changeSelected({ softness: 0.8 })),
  "recolour a region": (editor) => onRegions([0], edits.pickColor(editor.content.legend.at(-1).id))(editor),
  "add a colour": edits.addColor,
  "name a colour": edits.editColor("c1", "name", "Sky"),
  "remove a colour": edits.removeColor("c2"),
  "adopt": edits.adopt(),
  "reject": (editor) => edits.reject(editor.content.proposals[0]?.key)(editor),
  "clear": edits.clearRegions,
  "write a note": edits.write("note", "calm"),
  "set a backdrop": edits.setBackdrop("picture"),
};

export const anyEdits = fc.array(
  fc.oneof(
    { weight: 3, arbitrary: fc.constantFrom(...Object.values(EDITS)) },
    fc.tuple(fc.constantFrom("rect", "brush", "select"), fc.array(anyPoint, { minLength: 2, maxLength: 4 }))
      .map(([tool, points]) => dragging(tool, points)),
  ),
  { minLength: 1, maxLength: 8 },
);
