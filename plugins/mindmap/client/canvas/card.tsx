import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { openOneLevel, setOpen } from "../../domain/folding.ts";
import { type Box, isFolded } from "../../domain/layout.ts";
import type { Placed } from "../../domain/scene.ts";
import type { Tree, TreeNode } from "../../domain/tree.ts";
import { badgeOf, counted, flagOf, footerOf } from "../../domain/words.ts";
import { Icon } from "../icon.tsx";
import { MarkedText } from "../marked-text.tsx";
import { type Tab, useTab } from "../tab-context.ts";

const styleOf = ({ x, y, height, box }: Placed): string =>
  `translate:${x}px ${y}px;height:${height}px;--lines:${box.lines.length}`;

export function TitleCard({ placed, tree, isTarget }: { placed: Placed; tree: Tree; isTarget: boolean }): VNode {
  const { t } = useTab();
  return (
    <div class="tm-card tm-title" style={styleOf(placed)} data-target={isTarget || undefined}>
      <div class="tm-line">
        <span>{t("title")}</span>
        <span>{counted(t, "branches", tree.roots.length)}</span>
      </div>
      <p class="tm-question">{tree.title || t("noQuestion")}</p>
      <div class="tm-line">{counted(t, "total", tree.nodes.length)}</div>
    </div>
  );
}

function faceOf(box: Box, node: TreeNode, query: string, { explorer, t }: Tab): ComponentChildren {
  const { turn, question, status } = node.card;
  const folded = isFolded(box);
  const flag = flagOf(node, t);
  const toggle = () => explorer.fold(setOpen(explorer.state.folding, node, folded), turn);
  const openMore = () => explorer.fold(openOneLevel(explorer.state.folding, node), turn);
  return [
    <div key="head" class="tm-line">
      <span>{t("turn", { n: turn })}</span>
      <span class="tm-badge" data-kind={node.operation ?? "pin"}>{badgeOf(node, t)}</span>
    </div>,
    <p key="question" class="tm-question">
      {question ? <MarkedText text={question} query={query} /> : t("noQuestion")}
    </p>,
    <div key="foot" class="tm-line">
      <span>{footerOf(node, t)}</span>
      {flag && <span class="tm-flag" data-status={status}>{flag}</span>}
    </div>,
    node.children.length > 0 && (
      <button
        key="fold"
        type="button"
        class="tm-fold"
        tabIndex={-1}
        title={t(folded ? "unfold" : "fold")}
        onClick={toggle}
      >
        <Icon name={folded ? "plus" : "minus"} />
      </button>
    ),
    folded && (
      <button key="more" type="button" class="tm-more" tabIndex={-1} onClick={openMore}>
        {t("more", { n: node.descendants })}
      </button>
    ),
  ];
}

interface CardProps {
  placed: Placed;
  node: TreeNode;
  query: string;
  isCursor: boolean;
  isSelected: boolean;
  isLatest: boolean;
  /** How it stands to the selection, the search and the card being dragged. */
  look: "thread" | "hit" | "dim" | undefined;
  isTarget: boolean;
}

export function TurnCard({ placed, node, query, isCursor, isSelected, isLatest, look, isTarget }: CardProps): VNode {
  const tab = useTab();
  const { box } = placed;
  const face = useMemo(() => faceOf(box, node, query, tab), [box, query, tab]);
  return (
    <div
      class="tm-card"
      role="treeitem"
      style={styleOf(placed)}
      tabIndex={isCursor ? 0 : -1}
      aria-level={node.level}
      aria-posinset={box.rank + 1}
      aria-setsize={box.parent?.children.length}
      aria-expanded={node.children.length ? !isFolded(box) : undefined}
      aria-selected={isSelected}
      aria-current={isLatest || undefined}
      data-turn={node.card.turn}
      data-look={look}
      data-target={isTarget || undefined}
    >
      {face}
    </div>
  );
}
