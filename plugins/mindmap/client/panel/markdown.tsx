import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";
import { type ComponentChildren, h, type VNode } from "preact";
import { useMemo } from "preact/hooks";
import { MarkedText } from "../marked-text.tsx";

const SAFE_LINK = /^(https?:\/\/|mailto:)/i;

function decodeEntities(text: string): string {
  return text.replace(
    /&#?\w+;/g,
    (entity) => new DOMParser().parseFromString(entity, "text/html").body.textContent || " ",
  );
}

/** Elements are built from tokens, never from a string of HTML. A picture becomes a link, so nothing is fetched. */
function draw(token: MarkedToken, query: string): ComponentChildren {
  const all = (tokens: Token[]) => tokens.map((inner) => draw(inner as MarkedToken, query));
  const plain = (text: string) => <MarkedText text={text} query={query} />;
  const row = (cells: Tokens.TableCell[]) =>
    h(
      "tr",
      null,
      cells.map((cell) => h(cell.header ? "th" : "td", { style: { textAlign: cell.align } }, all(cell.tokens))),
    );

  switch (token.type) {
    case "space":
    case "def":
      return null;
    case "text":
      return token.tokens ? all(token.tokens) : plain(decodeEntities(token.text));
    case "escape":
      return token.text;
    case "br":
    case "hr":
      return h(token.type, null);
    case "strong":
    case "em":
    case "del":
    case "blockquote":
      return h(token.type, null, all(token.tokens));
    case "paragraph":
      return <p>{all(token.tokens)}</p>;
    case "heading":
      return h(`h${Math.min(6, token.depth + 3)}`, null, all(token.tokens));
    case "codespan":
      return <code>{plain(token.text)}</code>;
    case "code":
      return <pre><code>{plain(token.text)}</code></pre>;
    case "list":
      return token.ordered ? <ol start={Number(token.start)}>{all(token.items)}</ol> : <ul>{all(token.items)}</ul>;
    case "list_item":
      return <li>{all(token.tokens)}</li>;
    case "checkbox":
      return token.checked ? "☑ " : "☐ ";
    case "table":
      return (
        <table tabIndex={0}>
          <thead>{row(token.header)}</thead>
          <tbody>{token.rows.map(row)}</tbody>
        </table>
      );
    case "link":
    case "image": {
      const label = token.text ? all(token.tokens) : token.href;
      return SAFE_LINK.test(token.href) ? <a href={token.href} target="_blank" rel="noreferrer">{label}</a> : label;
    }
    default:
      return plain(token.raw);
  }
}

export function Markdown({ text, query }: { text: string; query: string }): VNode {
  return useMemo(() => {
    try {
      return <div class="tm-markdown">{Lexer.lex(text).map((token) => draw(token as MarkedToken, query))}</div>;
    } catch {
      // Quotes or lists nested thousands deep overflow the stack.
      return <pre class="tm-raw">{text}</pre>;
    }
  }, [text, query]);
}
