import { BLANK, type Content, type Region } from "./content.ts";
import { type Path, rectBetween, settle, settlePoint, type Shape } from "./shapes/geometry.ts";

/** A seeded board of feathered rectangles, lassos and strokes in equal numbers, for benchmarks. */
export function crowd(count: number, seed = 1): Content {
  const random = (): number => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  const shapeAt = (index: number): Shape => {
    const [x, y, reach, waves] = [random(), random(), 0.04 + 0.1 * random(), 2 + Math.floor(4 * random())];
    const curve: Path = Array.from({ length: 48 }, (_, i) => {
      const [angle, radius] = [(i * Math.PI) / 24, reach * (0.8 + 0.2 * Math.sin((i * Math.PI * waves) / 24))];
      return settlePoint([x + radius * Math.cos(angle), y + 1.5 * radius * Math.sin(angle)]);
    });
    if (index % 3 === 0) return rectBetween([x - reach, y - reach], [x + reach, y + reach]);
    return index % 3 === 1
      ? { kind: "poly", rings: [curve] }
      : { kind: "stroke", points: curve.slice(0, 30), width: 0.05 };
  };
  const regions = Array.from({ length: count }, (_, i): Region => ({
    key: `k${i}`,
    id: `r${i + 1}`,
    colorId: `c${1 + (i % 4)}`,
    shape: shapeAt(i),
    softness: settle(0.1 + 0.9 * random()),
    label: "",
    note: "",
    proposedIn: 0,
  }));
  return { ...BLANK, regions };
}
