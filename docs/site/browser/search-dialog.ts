import { type Entry, searcher } from "../search.ts";

const RESULTS_SHOWN = 20;
/** Characters before the match: few, so that it shows on a phone. */
const LEAD_IN = 14;

/** The entries come as a script, because a page opened from disk may not fetch. */
function loadEntries(home: URL): Promise<Entry[]> {
  return new Promise((resolve, reject) => {
    document.head.append(Object.assign(document.createElement("script"), {
      src: new URL("assets/entries.js", home).href,
      onload: () => resolve(Reflect.get(globalThis, "searchEntries")),
      onerror: () => reject(new Error("Cannot load assets/entries.js")),
    }));
  });
}

function element<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, ...children: (Node | string)[]) {
  const node = document.createElement(tag);
  node.append(...children);
  return node;
}

function excerpt(text: string, query: string): (Node | string)[] {
  const lower = text.toLowerCase();
  const word = [query, ...query.split(/\s+/)].find((word) => lower.includes(word));
  if (!word) return [text.slice(0, 160)];
  const at = lower.indexOf(word);
  const before = at > LEAD_IN ? `…${text.slice(at - LEAD_IN, at)}` : text.slice(0, at);
  return [before, element("mark", text.slice(at, at + word.length)), text.slice(at + word.length, at + 160)];
}

/** Opens the search on its button, `/` or Ctrl+K. The arrow keys move through the results and Enter opens one. */
export function enableSearch(home: URL, nothingFound: string): void {
  const dialog = document.querySelector("dialog")!;
  const [input, list, status] = ["input", "ol", "p"].map((tag) => dialog.querySelector(tag)) as [
    HTMLInputElement,
    HTMLElement,
    HTMLElement,
  ];
  let search: Promise<(query: string) => Entry[]> | undefined;

  const show = (find: (query: string) => Entry[]): void => {
    const query = input.value.trim().toLowerCase();
    const found = find(input.value).slice(0, RESULTS_SHOWN);
    status.textContent = query && found.length === 0 ? nothingFound : "";
    list.replaceChildren(...found.map(({ address, page, title, text }) => {
      const where = page === title ? [] : [element("small", page)];
      const link = element("a", element("strong", title), ...where, element("span", ...excerpt(text, query)));
      return element("li", Object.assign(link, { href: new URL(address, home).href }));
    }));
  };
  const update = (): void => {
    (search ??= loadEntries(home).then(searcher)).then(show).catch((error) => status.textContent = error.message);
  };
  const open = (): void => {
    dialog.showModal();
    input.select();
    update();
  };

  document.querySelector("button.search")!.addEventListener("click", open);
  document.addEventListener("keydown", (event) => {
    if (dialog.open || !(event.key === "/" || (event.key === "k" && (event.ctrlKey || event.metaKey)))) return;
    event.preventDefault();
    open();
  });
  input.addEventListener("input", update);
  list.addEventListener("click", () => dialog.close());
  dialog.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    const stops = [input, ...list.querySelectorAll("a")];
    const at = stops.findIndex((stop) => stop === document.activeElement);
    if (event.key === "Escape") dialog.close();
    else if (event.key === "Enter" && at === 0) stops[1]?.click();
    else if (event.key === "ArrowDown") stops[at + 1]?.focus();
    else if (event.key === "ArrowUp") stops[at - 1]?.focus();
    else return;
    event.preventDefault();
  });
}
