import { useLanguage } from "dsh-tenon/client";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { templatesOf } from "../../domain/judge/prompt.ts";
import { judgeSettingsOf } from "../../domain/judge/settings.ts";
import { type NumberSetting, PROMPT_LIMIT, RANGES, readSettings, type Settings } from "../../domain/settings.ts";
import { useStore } from "../state/store.ts";
import { useTab } from "../tab-context.ts";
import { Button, Section } from "./parts.tsx";

type Name = Exclude<keyof Settings, "mode">;
type Typed = { currentTarget: { value: string } };

/** A field keeps what is typed, and is clamped and saved only once the user has finished with it. */
function useField(name: Name, shownFor: (settings: Settings) => string = (settings) => String(settings[name])) {
  const { attempt, map } = useTab();
  const { settings } = useStore(map);
  const stored = shownFor(settings);
  const [value, setValue] = useState(stored);
  useEffect(() => setValue(stored), [stored]);
  const save = (typed: string) => {
    const next = readSettings({ ...settings, [name]: typed });
    setValue(shownFor(next));
    attempt(() => map.configure({ [name]: next[name] }));
  };
  const field = {
    class: "tn-input",
    value,
    onInput: ({ currentTarget }: Typed) => setValue(currentTarget.value),
    onChange: ({ currentTarget }: Typed) => save(currentTarget.value),
  };
  return { field, save, isSet: Boolean(settings[name]) };
}

function Field({ name, choices }: { name: Name; choices?: Record<string, string> }): VNode {
  const { t } = useTab();
  const { field } = useField(name);
  const range = RANGES[name as NumberSetting];
  // A stored choice stays in sight when DSH no longer offers it.
  const options = choices && Object.entries({ [field.value]: field.value, ...choices }).sort();
  return (
    <label>
      {t(`setting.${name}`)}
      {options
        ? <select {...field}>{options.map(([id, label]) => <option key={id} value={id}>{label}</option>)}</select>
        : range
        ? <input {...field} type="number" min={range.min} max={range.max} step={range.step} />
        : <input {...field} placeholder={t("dshDefault")} maxLength={200} />}
    </label>
  );
}

function PromptField({ name }: { name: "systemPrompt" | "userTemplate" }): VNode {
  const { t } = useTab();
  const language = useLanguage();
  const shownFor = (settings: Settings) => settings[name] || templatesOf(judgeSettingsOf(settings, language))[name];
  const { field, save, isSet } = useField(name, shownFor);
  return (
    <details>
      <summary>{t(`setting.${name}`)}</summary>
      <textarea {...field} rows={12} maxLength={PROMPT_LIMIT} aria-label={t(`setting.${name}`)} />
      <Button disabled={!isSet} onClick={() => save("")}>{t("resetPrompt")}</Button>
    </details>
  );
}

export function SettingsForm({ providers }: { providers: readonly { id: string; name: string }[] }): VNode {
  const { t } = useTab();
  return (
    <Section title={t("settings")}>
      <div class="tm-fields">
        <Field
          name="provider"
          choices={{ "": t("dshDefault"), ...Object.fromEntries(providers.map(({ id, name }) => [id, name])) }}
        />
        <Field name="model" />
        {(Object.keys(RANGES) as NumberSetting[]).map((name) => <Field key={name} name={name} />)}
        <Field name="language" choices={{ auto: t("asPage"), zh: "中文", en: "English" }} />
        <Field name="outputFormat" choices={{ markdown: "Markdown", json: "JSON" }} />
      </div>
      <PromptField name="systemPrompt" />
      <PromptField name="userTemplate" />
    </Section>
  );
}
