import * as fc from "fast-check";
import { BLANK, inEnglish } from "./content.ts";
import { Call } from "./protocol/call.ts";
import { buildMessage } from "./protocol/message.ts";
import { openRound } from "./rounds/round.ts";
import { rectBetween } from "./shapes/geometry.ts";

let made = 0;

export const rect = (x, y, w, h) => ({ kind: "rect", rect: [x, y, w, h] });

export const region = (shape, fields = {}) => ({
  key: `k${++made}`,
  id: `r${made}`,
  colorId: "c1",
  shape,
  softness: 0.15,
  label: "",
  note: "",
  proposedIn: 0,
  ...fields,
});

export const proposal = (shape, fields = {}) =>
  region(shape, { id: `ai${made}`, colorId: "c2", proposedIn: 1, ...fields });

/** A wavy ring of many points, which no simplification makes short. */
export const blob = (x, y, radius, points = 160, waves = 24) =>
  Array.from({ length: points }, (_, i) => {
    const angle = (2 * Math.PI * i) / points;
    const reach = radius * (0.8 + 0.2 * Math.sin(angle * waves));
    return [x + reach * Math.cos(angle), y + reach * Math.sin(angle)].map((value) => +value.toFixed(4));
  });

export const content = (fields = {}) => ({ ...BLANK, ...fields });

export const call = (args, last?) => openRound(Call.parse(args), args.boardId ?? "b", last);

/** A round after the user has changed it. */
export const edited = (round, fields) => ({ ...round, content: { ...round.content, ...fields } });

export const message = (fields, action = "plan-request", aspect = "16:9") =>
  buildMessage(action, call({ canvas: { aspect } }).round.brief, content(fields), inEnglish, new Date(0));

export const anyPoint = fc.tuple(fc.nat(10_000), fc.nat(10_000)).map(([x, y]) => [x / 10_000, y / 10_000]);
const anyPath = (minLength) => fc.array(anyPoint, { minLength, maxLength: 14 });

export const anyShape = fc.oneof(
  fc.tuple(anyPoint, anyPoint).map(([a, b]) => rectBetween(a, b)),
  fc.array(anyPath(3), { minLength: 1, maxLength: 3 }).map((rings) => ({ kind: "poly", rings })),
  fc.tuple(anyPath(2), fc.integer({ min: 13, max: 3000 })).map(([points, width]) => ({
    kind: "stroke",
    points,
    width: width / 10_000,
  })),
);

export const anyRegions = (make = region, maxLength = 6) =>
  fc.array(fc.tuple(anyShape, fc.constantFrom("c1", "c2", "c3", "c4")), { maxLength })
    .map((all) => all.map(([shape, colorId]) => make(shape, { colorId })));

export const anyAspect = fc.constantFrom("16:9", "4:3", "1:1", "3:4", "9:16", "5:1");

export const holds = (numRuns, ...args) => fc.assert(fc.property(...args), { seed: 5, numRuns });
