import type { Rect } from "./layout.ts";
import { clamp } from "./scene.ts";

/** A point of the map is on screen at `point × zoom + (x, y)`. */
export interface Camera {
  readonly x: number;
  readonly y: number;
  readonly zoom: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

const MAX_ZOOM = 4;
/** A question is 13 px, so at this zoom it is still over 11. */
export const READABLE_ZOOM = 0.85;
/** Kept clear at the screen's edges: the title's strip lies along the top, the controls along the bottom. */
const MARGIN = { side: 24, top: 44, bottom: 44 };
/** This much of the map always stays on screen. */
const HOLD = 96;

const clearOf = (screen: Size): Rect => ({
  x: MARGIN.side,
  y: MARGIN.top,
  width: Math.max(1, screen.width - 2 * MARGIN.side),
  height: Math.max(1, screen.height - MARGIN.top - MARGIN.bottom),
});

export function toMap(camera: Camera, point: Point): Point {
  return { x: (point.x - camera.x) / camera.zoom, y: (point.y - camera.y) / camera.zoom };
}

const rectToMap = (camera: Camera, rect: Rect): Rect => ({
  ...toMap(camera, rect),
  width: rect.width / camera.zoom,
  height: rect.height / camera.zoom,
});

/** The part of the map on screen. */
export const viewOf = (camera: Camera, screen: Size): Rect => rectToMap(camera, { x: 0, y: 0, ...screen });

/** The part of the map on screen and clear of its edges. */
export const clearViewOf = (camera: Camera, screen: Size): Rect => rectToMap(camera, clearOf(screen));

export const panBy = (camera: Camera, dx: number, dy: number): Camera => ({
  ...camera,
  x: camera.x + dx,
  y: camera.y + dy,
});

export function centreOn(point: Point, zoom: number, screen: Size): Camera {
  const clear = clearOf(screen);
  return { x: clear.x + clear.width / 2 - point.x * zoom, y: clear.y + clear.height / 2 - point.y * zoom, zoom };
}

/** The whole map on screen, at no more than its own size. */
export function fit(map: Size, screen: Size): Camera {
  const clear = clearOf(screen);
  const zoom = Math.min(1, clear.width / map.width, clear.height / map.height);
  return centreOn({ x: map.width / 2, y: map.height / 2 }, zoom, screen);
}

/** Zooms about a point of the screen, which keeps showing the same point of the map. */
export function zoomAt(camera: Camera, at: Point, factor: number, map: Size, screen: Size): Camera {
  const zoom = clamp(camera.zoom * factor, Math.min(0.25, fit(map, screen).zoom), MAX_ZOOM);
  const fixed = toMap(camera, at);
  return { x: at.x - fixed.x * zoom, y: at.y - fixed.y * zoom, zoom };
}

/** Stops the map from being lost off an edge. */
export function hold(camera: Camera, map: Size, screen: Size): Camera {
  const along = (offset: number, extent: number, room: number) => {
    const kept = Math.min(HOLD, extent * camera.zoom);
    return clamp(offset, kept - extent * camera.zoom, room - kept);
  };
  return { ...camera, x: along(camera.x, map.width, screen.width), y: along(camera.y, map.height, screen.height) };
}

/** The shortest pan that brings a rectangle into the clear. */
export function reveal(camera: Camera, rect: Rect, screen: Size): Camera {
  const view = clearViewOf(camera, screen);
  const x = Math.min(rect.x, Math.max(view.x, rect.x + rect.width - view.width));
  const y = Math.min(rect.y, Math.max(view.y, rect.y + rect.height - view.height));
  return panBy(camera, (view.x - x) * camera.zoom, (view.y - y) * camera.zoom);
}

function readableZoom(map: Size, screen: Size): number {
  const { zoom } = fit(map, screen);
  return zoom >= READABLE_ZOOM ? zoom : 1;
}

/** The whole map if it can be read so; else the part round one card. */
export function readableAround(
  card: Rect,
  map: Size,
  screen: Size,
  zoom = readableZoom(map, screen),
): Camera {
  const clear = clearOf(screen);
  const middle = (start: number, length: number, extent: number, room: number) => {
    const half = Math.min(extent, room / zoom) / 2;
    return clamp(start + length / 2, half, extent - half);
  };
  const x = middle(card.x, card.width, map.width, clear.width);
  return centreOn({ x, y: middle(card.y, card.height, map.height, clear.height) }, zoom, screen);
}
