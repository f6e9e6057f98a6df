/** Zoom and pan. Screen points are fractions of the visible canvas; world points are fractions of the board. */
import { clamp, type Point } from "../shapes/geometry.ts";

export const MAX_ZOOM = 8;
export const ZOOM_STEP = 1.4;

export interface View {
  readonly zoom: number;
  readonly centre: Point;
}

export const WHOLE: View = { zoom: 1, centre: [0.5, 0.5] };

export const toWorld = ({ zoom, centre }: View, [x, y]: Point): Point => [
  centre[0] + (x - 0.5) / zoom,
  centre[1] + (y - 0.5) / zoom,
];

export const toScreen = ({ zoom, centre }: View, [x, y]: Point): Point => [
  (x - centre[0]) * zoom + 0.5,
  (y - centre[1]) * zoom + 0.5,
];

/** The view in which `world` lies at `screen`, as far as the view stays on the board. */
export function pin(world: Point, screen: Point, wantedZoom: number): View {
  const zoom = clamp(wantedZoom, 1, MAX_ZOOM);
  const along = (axis: 0 | 1): number => clamp(world[axis] - (screen[axis] - 0.5) / zoom, 0.5 / zoom, 1 - 0.5 / zoom);
  return { zoom, centre: [along(0), along(1)] };
}

export const zoomAbout = (view: View, factor: number, screen: Point = [0.5, 0.5]): View =>
  pin(toWorld(view, screen), screen, view.zoom * factor);

/** The zoom factor of a wheel event; nothing for a plain wheel, which belongs to the page. */
export function wheelFactor(wheel: { deltaY: number; deltaMode: number; ctrlKey: boolean; metaKey: boolean }) {
  return wheel.ctrlKey || wheel.metaKey ? Math.exp(-wheel.deltaY * (wheel.deltaMode ? 0.05 : 0.0015)) : undefined;
}

/** Pans just enough to show a point. */
export function reveal(view: View, world: Point): View {
  const [x, y] = toScreen(view, world);
  const inside: Point = [clamp(x, 0.05, 0.95), clamp(y, 0.05, 0.95)];
  return view.zoom === 1 || (inside[0] === x && inside[1] === y) ? view : pin(world, inside, view.zoom);
}
