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
                <Reasons hit={hit} />
              </EntryCard>
            ))}
          </ul>
        </>
      )}
    </Await>
  );
}

function Reasons({ hit: { match, reason: { lexical, semantic, date } } }: { hit: Hit }) {
  const { t } = usePlugin();
  return (
    <>
      {match && <span class="rc-match">{match}</span>}
      <span class="rc-reasons">
        {lexical && <span>{t("why.keywords", { rank: lexical.rank, terms: lexical.terms.join(t("comma")) })}</span>}
        {semantic && (
          <span>{t("why.meaning", { rank: semantic.rank, similarity: semantic.similarity.toFixed(2) })}</span>
        )}
        {date && <span>{t("why.date", { date })}</span>}
      </span>
    </>
  );
}
