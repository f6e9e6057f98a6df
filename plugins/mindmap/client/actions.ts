import type { Tab } from "./tab-context.ts";

export function copy({ attempt, t }: Tab, text: () => string | Promise<string>): void {
  attempt(async () => navigator.clipboard.writeText(await text()), t("copied"));
}

export function pin({ attempt, explorer, map, t }: Tab, turn: number, parent: number | null | undefined): void {
  attempt(
    async () => {
      await map.pin(turn, parent);
      explorer.goTo(turn);
    },
    parent === undefined
      ? undefined
      : parent === null
      ? t("pinnedRoot", { n: turn })
      : t("pinned", { n: turn, parent }),
  );
}

export function showInChat({ attempt, chat, say, t }: Tab, turn: number): void {
  say(t("findingInChat", { n: turn }), 120_000);
  attempt(() => chat.showTurn(turn));
}
