import { resultOf } from "dsh-tenon/client";
import { useContext, useState } from "preact/hooks";
import type { Container, Listing } from "../domain/types.ts";
import { Await } from "./controls.tsx";
import { Changes, EntryCard, workspaceName } from "./entry.tsx";
import { type Text, useLoad, usePlugin } from "./plugin.ts";

interface Place {
  path: string;
  open(path: string): void;
}

/** The containers that lead to a path: `workspace`, `workspace/file`, `workspace/file#topic`. */
function trailOf(path: string, t: Text): { path: string; name: string }[] {
  const [, workspace, file, topic] = /^([^/]*)(?:\/(.+?\.(?:md|markdown))(?:#(.*))?)?/is.exec(path)!;
  return [
    { path: "", name: t("everything") },
    { path: workspace, name: workspaceName(workspace, t) },
    { path: `${workspace}/${file}`, name: file },
    { path, name: topic },
  ].filter(({ name }) => name);
}

export function Browser({ path, open }: Place) {
  const { t } = usePlugin();
  const trail = trailOf(path, t);
  return (
    <>
      {path && (
        <nav class="rc-trail" aria-label={t("trail")}>
          {trail.slice(0, -1).map((step) => (
            <button
              key={step.path}
              type="button"
              class="rc-link"
              onClick={() => open(step.path)}
            >
              {step.name}
            </button>
          ))}
          <span aria-current="page">{trail.at(-1)?.name}</span>
        </nav>
      )}
      <ListingPage key={path} path={path} open={open} offset={0} />
    </>
  );
}

function ListingPage({ path, open, offset }: Place & { offset: number }) {
  const { api, t } = usePlugin();
  const { revision } = useContext(Changes);
  const [showsMore, setShowsMore] = useState(false);
  const load = (): Promise<Listing> => resultOf(api.browse.$get({ query: { path, offset: String(offset) } }));
  return (
    <Await of={useLoad(load, [offset, revision])}>
      {({ containers, entries, next }) => (
        <>
          {containers.length + entries.length === 0 && <p class="rc-empty">{t(path ? "emptyHere" : "emptyMemory")}</p>}
          <ul class="rc-list">
            {containers.map((container) => <ContainerCard key={container.path} container={container} open={open} />)}
            {entries.map((entry) => <EntryCard key={`${entry.id} ${entry.line}`} summary={entry} />)}
          </ul>
          {next !== undefined && (showsMore
            ? <ListingPage path={path} open={open} offset={next} />
            : <button type="button" class="tn-button rc-more" onClick={() => setShowsMore(true)}>{t("more")}</button>)}
        </>
      )}
    </Await>
  );
}

function ContainerCard({ container, open }: { container: Container; open: Place["open"] }) {
  const { t } = usePlugin();
  const { path, type, name, count, from, to, l0 } = container;
  return (
    <li class="rc-card">
      <button type="button" class="rc-head rc-enters" onClick={() => open(path)}>
        <strong>{type === "workspace" ? workspaceName(name, t) : name}</strong>
        <span class="rc-match">{l0}</span>
        <span class="rc-hint">
          {[t("count", { n: count }), [...new Set([from, to])].filter(Boolean).join(" – ")].filter(Boolean).join(" · ")}
        </span>
      </button>
    </li>
  );
}
