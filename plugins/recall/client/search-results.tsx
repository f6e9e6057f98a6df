import { resultOf } from "dsh-tenon/client";
import { useContext } from "preact/hooks";
import type { Hit, Scope } from "../domain/types.ts";
import { Await } from "./controls.tsx";
import { Changes, EntryCard } from "./entry.tsx";
import { useLoad, usePlugin } from "./plugin.ts";

const MOST_HITS = 30;
const TYPING_PAUSE_MS = 150;

export function SearchResults({ query, scope, openIndex }: { query: string; scope: Scope; openIndex(): void }) {
  const { api, t } = usePlugin();
  const { revision } = useContext(Changes);
  const search = () => resultOf(api.search.$post({ json: { query, scope, limit: MOST_HITS } }));
  const result = useLoad(search, [query, scope, revision], TYPING_PAUSE_MS);
  return (
    <Await of={result}>
      {({ hits, arms, complete }) => (
        <>
          <p class="rc-hint" role="status">
            {t(hits.length === MOST_HITS ? "bestHits" : hits.length ? "hits" : "noHits", { n: hits.length })}{" "}
            {!complete && <button type="button" class="rc-link" onClick={result.reload}>{t("incomplete")}</button>}
            {complete && !arms.includes("semantic") && (
              <button type="button" class="rc-link" onClick={openIndex}>{t("keywordsOnly")}</button>
            )}
          </p>
          <ul class="rc-list" aria-busy={result.isLoading}>
            {hits.map((hit) => (
              <EntryCard key={`${hit.id} ${hit.file} ${hit.line}`} summary={hit}>
                <Reasons hit={hit} query={query} />
              </EntryCard>
            ))}
          </ul>
        </>
      )}
    </Await>
  );
}

/** Chinese is matched by pairs of characters. Pairs that overlap in the query are shown as the word that they make. */
function wordsOf(terms: string[], query: string): string[] {
  const pairs = terms.filter((term) => /^\P{ASCII}{2}$/u.test(term) && query.includes(term));
  const isPaired = (at: number) => at >= 0 && pairs.includes(query.slice(at, at + 2));
  const kept = query.split("").map((character, at) => isPaired(at) || isPaired(at - 1) ? character : " ");
  return [...terms.filter((term) => !pairs.includes(term)), ...new Set(kept.join("").match(/\S+/g))];
}

function Reasons({ hit: { match, reason: { lexical, semantic, date } }, query }: { hit: Hit; query: string }) {
  const { t } = usePlugin();
  return (
    <>
      {match && <span class="rc-match">{match}</span>}
      <span class="rc-reasons">
        {lexical && (
          <span>
            {t("why.keywords", { rank: lexical.rank, terms: wordsOf(lexical.terms, query).join(t("comma")) })}
          </span>
        )}
        {semantic && (
          <span>{t("why.meaning", { rank: semantic.rank, similarity: semantic.similarity.toFixed(2) })}</span>
        )}
        {date && <span>{t("why.date", { date })}</span>}
      </span>
    </>
  );
}
