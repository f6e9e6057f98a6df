import { useSource } from "dsh-tenon/client";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { isConfirmed, newKey } from "../domain/content.ts";
import { type Key, pressKey } from "../domain/editor/keys.ts";
import { isLocked } from "../domain/editor/state.ts";
import { survey } from "../domain/protocol/message.ts";
import type { Board } from "./board.ts";
import { Icon, IconButton } from "./icons.tsx";
import { numbering } from "./locale.ts";
import { Dock } from "./panel/dock.tsx";
import { Legend } from "./panel/legend.tsx";
import { Proposals } from "./panel/proposals.tsx";
import { Options, Toolbar } from "./panel/tools.tsx";
import { takePicture } from "./pictures.ts";
import { Stage } from "./stage.tsx";
import { Status } from "./status.tsx";
import { useBoard, useEditor, useT } from "./use-board.ts";

const TEXT_FIELD = "textarea, input:not([type=range], [type=color])";

function keyOf(event: KeyboardEvent): Key {
  const target = event.target as Element;
  const isText = event.isComposing || target.matches(TEXT_FIELD);
  return {
    key: event.key,
    shift: event.shiftKey,
    alt: event.altKey,
    command: event.ctrlKey || event.metaKey,
    on: isText ? "text" : target.matches("canvas") ? "canvas" : "control",
  };
}

function handleKey(board: Board, event: KeyboardEvent): void {
  const { fullScreen } = board.desk;
  const leaves = event.key === "Escape" && !event.isComposing && !board.editor.gesture && fullScreen.getSnapshot();
  const next = leaves ? board.editor : pressKey(board.editor, keyOf(event));
  if (!next) return;
  event.preventDefault();
  event.stopPropagation();
  if (leaves) fullScreen.set(undefined);
  board.run(() => next);
}

/** Takes a pasted or dropped picture, which DSH would otherwise attach to the next message. */
function handleFiles(board: Board, event: Event, data: DataTransfer | null): void {
  if (isLocked(board.editor) || !data?.types.includes("Files")) return;
  event.preventDefault();
  event.stopPropagation();
  if (!event.type.startsWith("drag") && data.files[0]) takePicture(board, data.files[0]);
}

function Header({ children }: { children?: ComponentChildren }): VNode {
  const [board, t] = [useBoard(), useT()];
  const { brief, desk: { fullScreen, hasOverlay } } = board;
  const isFull = useSource(fullScreen, (shown) => shown === board);
  const confirmed = useEditor(({ content }) => isConfirmed(content));
  const superseded = useEditor((editor) => editor.superseded);
  return (
    <div class="pb-header">
      <Icon name="board" />
      <span class="pb-kind">{t("board")}</span>
      <b class="pb-title" title={brief.task}>{brief.task}</b>
      <span class="pb-badge">
        {t("round", { n: brief.revision })}
        {!confirmed && !superseded && ` · ${t(brief.mode)}`}
      </span>
      {confirmed && (
        <span class="pb-badge pb-done">
          <Icon name="check" />
          {t("confirmed")}
        </span>
      )}
      {superseded && <span class="pb-badge pb-old">{t("notLatest")}</span>}
      {children}
      {useSource(hasOverlay, Boolean) && (
        <IconButton
          icon={isFull ? "shrink" : "expand"}
          label={t("fullScreen")}
          pressed={isFull}
          onClick={() => fullScreen.set(isFull ? undefined : board)}
        />
      )}
    </div>
  );
}

/** A whole board. `children` go into its header. */
export function Editor({ children }: { children?: ComponentChildren }): VNode {
  const [board, t] = [useBoard(), useT()];
  const root = useRef<HTMLElement>(null);
  const [statusId] = useState(() => `pb-status-${newKey()}`);
  const legend = useEditor(({ content }) => content.legend);
  const regions = useEditor(({ content }) => content.regions);
  const proposals = useEditor(({ content }) => content.proposals);
  const locked = useEditor(isLocked);
  const superseded = useEditor((editor) => editor.superseded);
  const surveyed = useMemo(
    () => survey({ legend, regions, proposals }, board.editor.ratio, numbering(t)),
    [board, legend, regions, proposals, t],
  );

  // Outside a text field, a browser sends a paste to the document rather than to what has the focus.
  useEffect(() => {
    const paste = (event: ClipboardEvent): void => {
      const focused = document.activeElement;
      // Text copied from an office program comes with a picture of itself.
      if (focused?.matches(TEXT_FIELD) && event.clipboardData?.types.includes("text/plain")) return;
      if (root.current?.contains(focused)) handleFiles(board, event, event.clipboardData);
    };
    document.addEventListener("paste", paste, true);
    return () => document.removeEventListener("paste", paste, true);
  }, [board]);

  /** A button that removes or disables itself would leave the keyboard outside the board. */
  const keepFocus = (): void => {
    const canvas = root.current?.querySelector("canvas");
    requestAnimationFrame(() => {
      if (document.activeElement?.matches("body, :disabled")) canvas?.focus({ preventScroll: true });
    });
  };
  const onDrag = (event: DragEvent): void => handleFiles(board, event, event.dataTransfer);

  return (
    <section
      ref={root}
      class="pb"
      aria-label={[t("board"), board.brief.task, t("round", { n: board.brief.revision })].filter(Boolean).join(" · ")}
      tabIndex={-1}
      onKeyDown={(event) => handleKey(board, event)}
      onClick={keepFocus}
      onDragEnter={onDrag}
      onDragOver={onDrag}
      onDrop={onDrag}
    >
      <Header>{children}</Header>
      {board.brief.ask && <p class="pb-ask">{board.brief.ask}</p>}
      <Status id={statusId} survey={surveyed} />
      <div class="pb-body">
        <Stage stats={surveyed.stats} statusId={statusId} />
        <div class="pb-panel">
          {!locked && <Toolbar />}
          <div class="pb-controls" tabIndex={locked ? 0 : undefined}>
            {!locked && [<Options key="options" />, <Proposals key="proposals" />]}
            <Legend locked={locked} />
          </div>
          {locked ? <p class="pb-closing">{t(superseded ? "readOnly" : "reopen")}</p> : <Dock stats={surveyed.stats} />}
        </div>
      </div>
    </section>
  );
}
