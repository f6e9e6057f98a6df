import { type Camera, clearViewOf, hold, panBy, type Point, type Size, viewOf, zoomAt } from "../../domain/camera.ts";
import type { Layout } from "../../domain/layout.ts";
import { type Scene, sceneOf } from "../../domain/scene.ts";
import { Store } from "./store.ts";

const FLIGHT_MS = 200;

interface ViewportState {
  readonly layout: Layout;
  readonly camera: Camera;
  /** Empty until the canvas has been measured. */
  readonly screen: Size;
}

/** What part of the map is on screen. It changes on every frame of a gesture, so only the canvas watches it. */
export class Viewport extends Store<ViewportState> {
  #frame = 0;
  #destination?: Camera;
  #drawn?: { state: ViewportState; scene: Scene };

  get scene(): Scene {
    const { state } = this;
    if (this.#drawn?.state !== state) this.#drawn = { state, scene: this.sceneFrom(state.camera) };
    return this.#drawn.scene;
  }

  /** Where the camera is, or will be once it has landed. */
  get destination(): Camera {
    return this.#destination ?? this.state.camera;
  }

  sceneFrom(camera: Camera): Scene {
    const { layout, screen } = this.state;
    return sceneOf(layout, viewOf(camera, screen), clearViewOf(camera, screen));
  }

  jumpTo(camera: Camera, layout: Layout = this.state.layout): void {
    cancelAnimationFrame(this.#frame);
    this.#destination = undefined;
    this.set({ layout, camera: hold(camera, layout, this.state.screen) });
  }

  flyTo(to: Camera): void {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return this.jumpTo(to);
    cancelAnimationFrame(this.#frame);
    this.#destination = to;
    const from = this.state.camera;
    const start = performance.now();
    const fly = () => {
      const left = Math.max(0, 1 - (performance.now() - start) / FLIGHT_MS) ** 3;
      if (!left) return this.jumpTo(to);
      const between = (key: keyof Camera) => to[key] + (from[key] - to[key]) * left;
      this.set({ camera: { x: between("x"), y: between("y"), zoom: between("zoom") } });
      this.#frame = requestAnimationFrame(fly);
    };
    this.#frame = requestAnimationFrame(fly);
  }

  pan(dx: number, dy: number): void {
    this.jumpTo(panBy(this.state.camera, dx, dy));
  }

  zoom(factor: number, at: Point): void {
    const { camera, layout, screen } = this.state;
    this.jumpTo(zoomAt(camera, at, factor, layout, screen));
  }

  /** Zooms smoothly, about the middle of the screen. */
  stepZoom(factor: number): void {
    const { layout, screen } = this.state;
    this.flyTo(zoomAt(this.destination, { x: screen.width / 2, y: screen.height / 2 }, factor, layout, screen));
  }
}
