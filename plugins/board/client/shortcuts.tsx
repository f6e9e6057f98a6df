import type { VNode } from "preact";
import { useT } from "./use-board.ts";

const SHORTCUTS = [
  ["V R L B E H", "keyTools"],
  ["1…9", "keyColors"],
  ["← ↑ → ↓", "keyArrows"],
  ["Enter", "keyPen"],
  ["Space", "keyCorner"],
  ["N Shift+N", "keyNext"],
  ["Alt+←↑→↓", "keyResize"],
  ["[ ]", "keyStack"],
  ["U X", "keyCombine"],
  ["Ctrl+Z Y D A", "keyHistory"],
  ["+ − 0", "keyZoom"],
  ["Alt", "keyFree"],
] as const;

export function Shortcuts(): VNode {
  const t = useT();
  return (
    <section class="pb-keys" aria-label={t("shortcuts")} tabIndex={0}>
      <dl>
        {SHORTCUTS.map(([keys, text]) => [
          <dt key={keys}>{keys.split(" ").map((key) => <kbd key={key}>{key}</kbd>)}</dt>,
          <dd key={text}>{t(text)}</dd>,
        ])}
      </dl>
    </section>
  );
}
