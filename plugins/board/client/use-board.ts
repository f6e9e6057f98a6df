import { useSource, useText } from "dsh-tenon/client";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Editor } from "../domain/editor/state.ts";
import type { Board, BoardState } from "./board.ts";
import { locale, type T } from "./locale.ts";

export const CurrentBoard = createContext<Board>(undefined as never);

export const useBoard = (): Board => useContext(CurrentBoard);

export const useT = (): T => useText(locale);

/** Renders again only when the selected part changes, so a drag leaves the panel alone. */
export const useBoardState = <Part>(select: (state: BoardState) => Part): Part => useSource(useBoard().state, select);

export const useEditor = <Part>(select: (editor: Editor) => Part): Part =>
  useBoardState(({ editor }) => select(editor));
