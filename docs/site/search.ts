import MiniSearch, { type Options } from "minisearch";

/** One searchable part of a page. */
export interface Entry {
  id: number;
  address: string;
  page: string;
  title: string;
  text: string;
}

const segmenter = new Intl.Segmenter("zh", { granularity: "word" });

/** Words, Chinese ones too. `defineHost` is also `define` and `host`. */
function tokenize(text: string): string[] {
  return [...text.matchAll(/\p{sc=Han}+|[^\P{L}\p{sc=Han}]+|\d+/gu)].flatMap(([word]) => {
    if (/\p{sc=Han}/u.test(word)) return [...segmenter.segment(word)].map(({ segment }) => segment);
    const humps = word.split(/(?<=[a-z])(?=[A-Z])/);
    return humps.length > 1 ? [word, ...humps] : [word];
  });
}

const OPTIONS: Options<Entry> = {
  fields: ["title", "page", "text"],
  tokenize,
  searchOptions: { prefix: true, combineWith: "AND", boost: { title: 6, page: 2 } },
};

/** Indexes the entries, and gives a function that finds the best: a title as typed first, then the phrase as typed. */
export function searcher(entries: readonly Entry[]): (query: string) => Entry[] {
  const index = new MiniSearch(OPTIONS);
  index.addAll(entries);
  return (query) => {
    const typed = query.trim().toLowerCase();
    const closeness = ({ title, text }: Entry): number =>
      title.toLowerCase() === typed ? 2 : Number(/\s/.test(typed) && `${title} ${text}`.toLowerCase().includes(typed));
    return index.search(query).map(({ id }) => entries[id]).sort((a, b) => closeness(b) - closeness(a));
  };
}
