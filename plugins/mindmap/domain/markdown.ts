import { decodeHTMLStrict } from "entities/decode";
import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";

/** Text, or one of a fixed set of elements. No string in it is ever read as HTML. */
export type Prose = string | {
  readonly tag: string;
  readonly attributes?: Readonly<Record<string, string | number>>;
  readonly children: readonly Prose[];
};

const SAFE_LINK = /^(https?:\/\/|mailto:)/i;
/** Deeper quotes and lists are shown as they were written. */
const DEEPEST = 24;

function convert(token: MarkedToken, depth: number): Prose | Prose[] {
  const all = (tokens: Token[]) => tokens.flatMap((inner) => convert(inner as MarkedToken, depth + 1));
  const row = (cells: Tokens.TableCell[]): Prose => ({
    tag: "tr",
    children: cells.map(({ header, align, tokens }) => ({
      tag: header ? "th" : "td",
      attributes: { style: `text-align:${align ?? "left"}` },
      children: all(tokens),
    })),
  });

  if (depth > DEEPEST) return token.raw;
  switch (token.type) {
    case "space":
    case "def":
      return [];
    case "text":
      return token.tokens ? all(token.tokens) : decodeHTMLStrict(token.text);
    case "escape":
      return token.text;
    case "br":
    case "hr":
      return { tag: token.type, children: [] };
    case "strong":
    case "em":
    case "del":
    case "blockquote":
      return { tag: token.type, children: all(token.tokens) };
    case "paragraph":
      return { tag: "p", children: all(token.tokens) };
    case "heading":
      return { tag: `h${Math.min(6, token.depth + 3)}`, children: all(token.tokens) };
    case "codespan":
      return { tag: "code", children: [token.text] };
    case "code":
      return { tag: "pre", children: [token.text] };
    case "list":
      return {
        tag: token.ordered ? "ol" : "ul",
        attributes: token.ordered ? { start: token.start } : {},
        children: all(token.items),
      };
    case "list_item":
      return { tag: "li", children: all(token.tokens) };
    case "checkbox":
      return token.checked ? "☑ " : "☐ ";
    case "table":
      return { tag: "table", attributes: { tabindex: 0 }, children: [token.header, ...token.rows].map(row) };
    // A picture becomes a link, so that reading an answer fetches nothing.
    case "link":
    case "image": {
      const children = token.text ? all(token.tokens) : [token.href];
      if (!SAFE_LINK.test(token.href)) return children;
      return { tag: "a", attributes: { href: token.href, target: "_blank", rel: "noreferrer" }, children };
    }
    default:
      return token.raw;
  }
}

/** An answer as elements that can run nothing. It is read on the host, which keeps the lexer out of the page. */
export function readMarkdown(text: string): Prose[] {
  try {
    return Lexer.lex(text).flatMap((token) => convert(token as MarkedToken, 0));
  } catch {
    // Quotes nested thousands deep overflow the lexer's stack.
    return [{ tag: "pre", children: [text] }];
  }
}
