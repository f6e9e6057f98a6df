import { resultOf } from "dsh-tenon/client";
import { Await, Choice, NumberField, Switch } from "./controls.tsx";
import { useHandoffSettings } from "./handoff/settings.tsx";
import { useLoad, usePlugin } from "./plugin.ts";

export function useRecallSettings() {
  const { api } = usePlugin();
  const settings = useLoad(() => resultOf(api.settings.$get()), []);
  const save = (json: Partial<NonNullable<typeof settings.value>>) =>
    resultOf(api.settings.$put({ json })).then(settings.reload);
  return { settings, save };
}

/** What reaches the model without its asking. */
export function RecallSettings() {
  const { t } = usePlugin();
  const { settings, save } = useRecallSettings();
  const handoff = useHandoffSettings();
  return (
    <Await of={settings}>
      {({ inject, injectChars, otherWorkspaces }) => (
        <div>
          <Switch label={t("inject")} hint={t("inject.hint")} value={inject} save={(inject) => save({ inject })} />
          <NumberField
            label={t("injectChars")}
            hint={t("injectChars.hint")}
            least={200}
            most={20_000}
            disabled={!inject}
            value={injectChars}
            save={(injectChars) => save({ injectChars })}
          />
          <Switch
            label={t("otherWorkspaces")}
            hint={t("otherWorkspaces.hint")}
            disabled={!inject}
            value={otherWorkspaces}
            save={(otherWorkspaces) => save({ otherWorkspaces })}
          />
          <Await of={handoff.state}>
            {({ settings }) => (
              <Choice
                label={t("reminders")}
                hint={t("reminders.hint")}
                options={{
                  weak: t("reminders.weak"),
                  instruction: t("reminders.instruction"),
                  graded: t("reminders.graded"),
                }}
                disabled={!inject}
                value={settings.reminders}
                save={(reminders) => handoff.save({ reminders })}
              />
            )}
          </Await>
        </div>
      )}
    </Await>
  );
}
