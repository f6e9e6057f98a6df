import { resultOf } from "dsh-tenon/client";
import { useState } from "preact/hooks";
import type { Scope } from "../domain/types.ts";
import { Browser } from "./browser.tsx";
import { Failure } from "./controls.tsx";
import { type Change, Changes } from "./entry.tsx";
import { useAction, usePlugin } from "./plugin.ts";
import { SearchResults } from "./search-results.tsx";

const SCOPES = ["all", "handoff", "sessions"] as const;

/** Search while there is a query, and browsing while there is none. */
export function Entries({ openIndex }: { openIndex(): void }) {
  const { api, t } = usePlugin();
  const [query, setQuery] = useState("");
  const [scope, setScope] = useState<Scope>("all");
  const [path, setPath] = useState("");
  const [{ revision, latest }, setChanges] = useState<{ revision: number; latest?: Change }>({ revision: 0 });
  const undoing = useAction();
  const changed = (latest?: Change) => setChanges(({ revision }) => ({ revision: revision + 1, latest }));
  const undo = (ticket: string) =>
    undoing.run(async () => {
      await resultOf(api.restore.$post({ json: { ticket } }));
      changed();
    });

  return (
    <Changes.Provider value={{ revision, changed }}>
      <div class="rc-search" role="search">
        <input
          class="tn-input"
          type="search"
          aria-label={t("search")}
          placeholder={t("search")}
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
        <select
          class="tn-input"
          aria-label={t("scope")}
          value={scope}
          onChange={(event) => setScope(event.currentTarget.value as Scope)}
        >
          {SCOPES.map((name) => <option key={name} value={name}>{t(`scope.${name}`)}</option>)}
        </select>
      </div>
      {latest && (
        <div class="rc-banner rc-undo" role="status">
          <span>{t(`did.${latest.action}`, { l0: latest.l0 })}</span>
          <button type="button" class="tn-button" disabled={undoing.isBusy} onClick={() => undo(latest.ticket)}>
            {t("undo")}
          </button>
        </div>
      )}
      <Failure error={undoing.error} />
      {query.trim()
        ? <SearchResults query={query.trim()} scope={scope} openIndex={openIndex} />
        : scope === "all"
        ? <Browser path={path} open={setPath} />
        : <p class="rc-empty">{t(`prompt.${scope}`)}</p>}
    </Changes.Provider>
  );
}
