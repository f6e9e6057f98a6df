import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { centreOn, viewOf } from "../../domain/camera.ts";
import { clamp } from "../../domain/scene.ts";
import { useStore } from "../state/store.ts";
import { useTab } from "../tab-context.ts";
import { silhouetteOf } from "./silhouette.ts";

const WIDTH = 120;

/** The whole map, squeezed if it is long, with the part on screen framed. The keyboard has its own ways round. */
export function Minimap({ marked }: { marked: string }): VNode | null {
  const { viewport } = useTab().explorer;
  const { layout, camera, screen } = useStore(viewport);
  const drawing = useMemo(() => (
    <svg viewBox={`0 0 ${layout.width} ${layout.height}`} preserveAspectRatio="none">
      <path class="tm-far" d={silhouetteOf(layout.boxes)} />
      <path class="tm-far-marked" d={marked} />
    </svg>
  ), [layout, marked]);

  const view = viewOf(camera, screen);
  const span = (start: number, length: number, extent: number) =>
    [start, start + length].map((edge) => clamp(100 * edge / extent, 0, 100));
  const [left, right] = span(view.x, view.width, layout.width);
  const [top, bottom] = span(view.y, view.height, layout.height);
  if (right - left + bottom - top === 200) return null;

  const lookAt = (event: PointerEvent) => {
    if (!event.buttons) return;
    const minimap = event.currentTarget as HTMLElement;
    minimap.setPointerCapture(event.pointerId);
    const { x, y, width, height } = minimap.getBoundingClientRect();
    const point = { x: (event.clientX - x) / width * layout.width, y: (event.clientY - y) / height * layout.height };
    viewport.jumpTo(centreOn(point, camera.zoom, screen));
  };
  const height = clamp(WIDTH * layout.height / layout.width, 36, screen.height / 5);
  return (
    <div class="tm-minimap tm-float" aria-hidden="true">
      <div style={`width:${WIDTH}px;height:${height}px`} onPointerDown={lookAt} onPointerMove={lookAt}>
        {drawing}
        <span style={`inset:${top}% ${100 - right}% ${100 - bottom}% ${left}%`} />
      </div>
    </div>
  );
}
