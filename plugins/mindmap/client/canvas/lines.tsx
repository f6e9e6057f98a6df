import type { VNode } from "preact";
import { type Camera, toMap } from "../../domain/camera.ts";
import type { Layout } from "../../domain/layout.ts";
import { connect, type Connector, loopBack, type Scene } from "../../domain/scene.ts";
import type { TreeNode } from "../../domain/tree.ts";
import type { Drag } from "./gestures.ts";

interface LinesProps {
  layout: Layout;
  scene: Scene;
  camera: Camera;
  /** The selected turn and all that it continues. */
  thread: ReadonlySet<TreeNode>;
  drag?: Drag;
}

const joined = (connectors: readonly Connector[]): string => connectors.map(({ path }) => path).join("");

/** The connectors in sight, as one path for each look. */
export function Lines({ layout, scene, camera, thread, drag }: LinesProps): VNode {
  const connectors = scene.connectors();
  const place = (turn: number | undefined) => {
    const box = layout.byTurn.get(turn ?? 0);
    return box && scene.place(box);
  };
  const [selected] = thread;
  const [child, realParent] = [selected, selected?.parent].map((node) => place(node?.card.turn));
  const dragged = place(drag?.turn);
  const held = drag && (drag.over ? scene.place(drag.over) : { ...toMap(camera, drag.at), width: 0, height: 0 });
  return (
    <>
      <path class="tm-links" d={joined(connectors)} />
      <path
        class="tm-links-thread"
        d={joined(connectors.filter(({ to }) => thread.has(to.node!) && !to.node!.wrapped))}
      />
      <path class="tm-links-pinned" d={joined(connectors.filter(({ to }) => to.node!.source === "pin"))} />
      {selected?.wrapped && child && realParent && <path class="tm-links-real" d={loopBack(realParent, child)} />}
      {dragged && held && <path class="tm-links-pinned tm-links-real" d={connect(held, dragged)} />}
    </>
  );
}
