// @ts-types="@types/color-name"
import colourNames from "color-name";
import { type Problem, problemsAt } from "../support/problems.ts";

/** A hex colour, or a colour function whose first argument is a number. */
const WRITTEN =
  /(?<![\w&/]|url\()#(?:[\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})(?![\w-])|\b(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch))\(\s*[\d.]/;
/** A colour's name as the value of a property, attribute or field that takes a colour. */
const NAMED = new RegExp(
  "(?<=(?:color|background|border[a-z-]*|outline|shadow|fill|stroke|Style|--[\\w-]+)\\s*[:=](?:[^;{}\\n.]{0,60}[\\s,(\"'])?)" +
    `(?:${Object.keys(colourNames).join("|")})(?=\\s*(?:[;,)}"']|!important|$))`,
);
const COLOUR = new RegExp(`${NAMED.source}|${WRITTEN.source}`, "gim");

/** Blanks out comments, and keeps every other character in its place. */
export function withoutComments(text: string): string {
  return text.replace(/\/\*[^]*?\*\/|(?<=^|\s)\/\/.*/gm, (comment) => comment.replace(/./g, " "));
}

/** The colours that a stylesheet or a view spells out, which would not follow DSH's theme. */
export function fixedColours(file: string, text: string): Problem[] {
  return problemsAt(
    file,
    withoutComments(text),
    COLOUR,
    ([colour]) =>
      `has the fixed colour "${colour}": use a --dsw-* token, or keep colours that are data in a palette file`,
  );
}
