const SUFFIX = /(?<=\p{L}{3})(?:ations?|ings?|ed|(?<![su])s)$/u;

/** Folds the forms of a lower-case English word into one key: `cache`, `caches` and `cached` all give `cach`. */
export function stem(word: string): string {
  if (word.length <= 3 || !"sdgne".includes(word.at(-1)!) && word.at(-1) !== word.at(-2)) return word;
  return word
    .replace(/(?<=..)ie[sd]$/, "y")
    .replace(SUFFIX, "")
    .replace(/(?<=...)e$/, "")
    .replace(/(?<=..)([b-df-hj-np-tv-z])\1$/, "$1");
}
