import { resultOf } from "dsh-tenon/client";
import { parseHours } from "../../domain/handoff/hours.ts";
import { RANGES } from "../../domain/handoff/ranges.ts";
import type { HandoffSettings as Settings } from "../../domain/handoff/settings.ts";
import { Await, NumberField, Switch, TextField } from "../controls.tsx";
import { useLoad, usePlugin } from "../plugin.ts";

type Labelled = Exclude<keyof Settings, "reminders">;

export function useHandoffSettings() {
  const { api } = usePlugin();
  const state = useLoad(() => resultOf(api.handoff.settings.$get()), []);
  return { state, save: (json: Partial<Settings>) => resultOf(api.handoff.settings.$put({ json })).then(state.reload) };
}

export function HandoffSettings() {
  const { t } = usePlugin();
  const { state, save } = useHandoffSettings();

  async function saveHours(typed: string): Promise<void> {
    const hours = typed.split(/[,;，；、]/).map((part) => part.trim()).filter(Boolean);
    if (!hours.every(parseHours)) throw new Error(t("badHours"));
    await save({ unattendedAutoHours: hours });
  }

  function fieldsOf(settings: Settings) {
    return function <Name extends Labelled>(name: Name) {
      const label: Labelled = name;
      return {
        label: t(label),
        hint: t(`${label}.hint`),
        value: settings[name],
        save: (value: Settings[Name]) => save({ [name]: value }),
      };
    };
  }

  return (
    <Await of={state}>
      {({ settings, unattended }) => {
        const field = fieldsOf(settings);
        const detects = settings.unattendedAuto && !settings.unattendedMode;
        return (
          <div>
            <Switch {...field("enabled")} />
            <NumberField {...field("carryTokens")} {...RANGES.carryTokens} />
            <NumberField {...field("ledgerSeconds")} {...RANGES.ledgerSeconds} />
            <h3 class="rc-group">
              {t("unattended")} <span class="rc-badge" role="status">{t(`unattended.${unattended ?? "off"}`)}</span>
            </h3>
            <Switch {...field("unattendedMode")} />
            <Switch {...field("unattendedAuto")} disabled={settings.unattendedMode} />
            <TextField
              {...field("unattendedAutoHours")}
              disabled={!detects}
              placeholder="22:00-08:00"
              value={settings.unattendedAutoHours.join(", ")}
              save={saveHours}
            />
            <NumberField {...field("awayMinutes")} {...RANGES.awayMinutes} disabled={!detects} />
          </div>
        );
      }}
    </Await>
  );
}
