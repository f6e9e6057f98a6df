import { useSource } from "dsh-tenon/client";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Board } from "./board.ts";
import type { Desk } from "./desk.ts";
import { Editor } from "./editor.tsx";
import { CurrentBoard, useT } from "./use-board.ts";

function Sheet({ board }: { board: Board }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current!.showModal();
    dialog.current!.querySelector("canvas")!.focus();
  }, []);
  return (
    <dialog
      ref={dialog}
      class="pb-full"
      aria-label={useT()("board")}
      onClose={() => board.desk.fullScreen.set(undefined)}
    >
      <CurrentBoard.Provider value={board}>
        <Editor />
      </CurrentBoard.Provider>
    </dialog>
  );
}

/** The view in DSH's overlay, where no ancestor of the chat can clip it. */
export function FullScreen({ desk }: { desk: Desk }): VNode | null {
  const board = useSource(desk.fullScreen, (shown) => shown);
  useEffect(() => {
    desk.hasOverlay.set(true);
    return () => desk.hasOverlay.set(false);
  }, [desk]);
  return board ? <Sheet board={board} /> : null;
}
