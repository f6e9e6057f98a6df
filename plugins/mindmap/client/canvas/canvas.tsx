import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { READABLE_ZOOM, viewOf } from "../../domain/camera.ts";
import type { Layout } from "../../domain/layout.ts";
import { contains, sceneOf } from "../../domain/scene.ts";
import { threadOf, type TreeNode } from "../../domain/tree.ts";
import { useStore } from "../state/store.ts";
import { useTab } from "../tab-context.ts";
import { TitleCard, TurnCard } from "./card.tsx";
import { Controls } from "./controls.tsx";
import { type Drag, listenForGestures } from "./gestures.ts";
import { handleKey } from "./keys.ts";
import { Lines } from "./lines.tsx";
import { Minimap } from "./minimap.tsx";
import { silhouetteOf } from "./silhouette.ts";

/** With more cards than this in sight none could be read, so they are drawn as plain shapes. */
const MOST_CARDS = 120;

function FromAfar({ layout, marked }: { layout: Layout; marked: string }): VNode {
  return useMemo(() => (
    <>
      <path class="tm-links" d={sceneOf(layout).connectors().map(({ path }) => path).join("")} />
      <path class="tm-far" d={silhouetteOf(layout.boxes)} />
      <path class="tm-far-marked" d={marked} />
    </>
  ), [layout, marked]);
}

export function Canvas(): VNode {
  const tab = useTab();
  const { explorer, map, t } = tab;
  const { tree } = useStore(map);
  const { selected, query, hits, termTurns } = useStore(explorer);
  const { layout, camera, screen } = useStore(explorer.viewport);
  const [drag, setDrag] = useState<Drag>();
  const surface = useRef<HTMLDivElement>(null);

  useEffect(() => listenForGestures(surface.current!, tab, setDrag), [tab]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect: { width, height } }]) =>
      width && explorer.resize({ width, height })
    );
    observer.observe(surface.current!);
    return () => observer.disconnect();
  }, [explorer]);

  const { cursor } = explorer;
  const hadFocus = surface.current?.contains(document.activeElement);
  const focusCursor = () =>
    surface.current?.querySelector<HTMLElement>("[tabindex='0']")?.focus({ preventScroll: true });
  useLayoutEffect(() => {
    if (hadFocus) focusCursor();
  });

  const thread = useMemo(() => threadOf(tree.byTurn.get(selected ?? 0)), [tree, selected]);
  const marked = useMemo(
    () => silhouetteOf([...hits ?? termTurns ?? [selected ?? 0]].flatMap((turn) => layout.byTurn.get(turn) ?? [])),
    [layout, hits, termTurns, selected],
  );
  const lookOf = (node: TreeNode) => {
    const { turn } = node.card;
    if (drag) return turn > drag.turn ? "dim" : turn === drag.turn ? "hit" : undefined;
    if (hits?.has(turn) === false || termTurns?.has(turn) === false) return "dim";
    return hits ? "hit" : thread.has(node) ? "thread" : undefined;
  };

  const { scene } = explorer.viewport;
  const isAfar = scene.placed.length > MOST_CARDS;
  const drawn = isAfar ? [] : scene.placed.filter(({ box }) => box.node);
  // The keyboard's card stays in the document wherever the camera is, or focus would be lost.
  if (cursor && !drawn.some(({ box }) => box === cursor)) {
    const isAbove = scene.place(cursor).y < (drawn[0]?.y ?? 0);
    drawn.splice(isAbove ? 0 : drawn.length, 0, scene.place(cursor));
  }
  const title = scene.place(layout.title);
  const isTitleLegible = !isAfar && camera.zoom >= READABLE_ZOOM * 0.8 && contains(viewOf(camera, screen), title);
  const transform = `translate(${Math.round(camera.x)}px,${Math.round(camera.y)}px) scale(${camera.zoom})`;
  const percent = Math.round(camera.zoom * 100);

  return (
    <div class="tm-canvas">
      <div
        ref={surface}
        class="tm-surface"
        tabIndex={-1}
        data-dragging={drag && true}
        onKeyDown={(event) => handleKey(event, tab)}
        onFocus={focusCursor}
        onKeyUp={({ key }) => key === "Tab" && cursor && explorer.reveal(cursor)}
      >
        <svg aria-hidden="true">
          <g style={{ transform }}>
            {isAfar
              ? <FromAfar layout={layout} marked={marked} />
              : <Lines {...{ layout, scene, camera, thread, drag }} />}
          </g>
        </svg>
        <div class="tm-world" style={{ transform }}>
          {!isAfar && <TitleCard placed={title} tree={tree} isTarget={drag?.over === layout.title} />}
          <div role="tree" aria-label={t("heading")}>
            {drawn.map((placed) => {
              const node = placed.box.node!;
              return (
                <TurnCard
                  key={node.card.turn}
                  {...{ placed, node, query }}
                  isCursor={placed.box === cursor}
                  isSelected={node.card.turn === selected}
                  isLatest={node === tree.nodes.at(-1)}
                  look={lookOf(node)}
                  isTarget={drag?.over === placed.box}
                />
              );
            })}
          </div>
        </div>
      </div>
      {!isTitleLegible && (
        <button
          type="button"
          class="tm-strip tm-float"
          title={t("toTitle")}
          onClick={() => explorer.reveal(layout.title)}
        >
          <span>{t("title")}</span>
          <strong>{tree.title || t("noQuestion")}</strong>
        </button>
      )}
      <Minimap marked={marked} />
      {useMemo(() => <Controls percent={percent} />, [percent])}
    </div>
  );
}
