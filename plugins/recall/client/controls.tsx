import type { ComponentChildren } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import { type Loading, useAction, usePlugin } from "./plugin.ts";

export function Failure({ error }: { error?: string }) {
  return error ? <p class="rc-error" role="alert">{error}</p> : null;
}

/** Shows a loaded value, or else that it is loading, or why it failed. */
export function Await<Value>({ of, children }: { of: Loading<Value>; children(value: Value): ComponentChildren }) {
  const { t } = usePlugin();
  if (of.value !== undefined) return <>{children(of.value)}</>;
  if (!of.error) return <p class="rc-empty" role="status">{t("loading")}</p>;
  return (
    <div class="rc-banner">
      <Failure error={of.error} />
      <button type="button" class="tn-button" onClick={of.reload}>{t("retry")}</button>
    </div>
  );
}

interface FieldProps<Value> {
  label: string;
  hint: string;
  value: Value;
  disabled?: boolean;
  save(value: Value): Promise<unknown>;
}

interface ControlProps {
  "id": string;
  "disabled"?: boolean;
  "aria-describedby": string;
}

/** A row of settings. It saves on each change, and says so beside itself if that fails. */
function Field<Value>(
  { label, hint, disabled, save, children }: FieldProps<Value> & {
    children(control: ControlProps, change: (value: Value) => void): ComponentChildren;
  },
) {
  const id = useId();
  const { error, run } = useAction();
  return (
    <div class="rc-field">
      <div>
        <label for={id}>{label}</label>
        <p class="rc-hint" id={`${id}hint`}>{hint}</p>
        <Failure error={error} />
      </div>
      {children({ id, disabled, "aria-describedby": `${id}hint` }, (value) => run(() => save(value)))}
    </div>
  );
}

export function Switch(props: FieldProps<boolean>) {
  return (
    <Field {...props}>
      {(control, change) => (
        <button
          {...control}
          type="button"
          class="rc-switch"
          role="switch"
          aria-checked={props.value}
          onClick={() => change(!props.value)}
        />
      )}
    </Field>
  );
}

export function Choice<Value extends string>(props: FieldProps<Value> & { options: Record<Value, string> }) {
  return (
    <Field {...props}>
      {(control, change) => (
        <select
          {...control}
          class="tn-input"
          value={props.value}
          onChange={(event) => change(event.currentTarget.value as Value)}
        >
          {Object.entries<string>(props.options).map(([value, label]) => (
            <option key={value} value={value}>{label}</option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** Saves on Enter or on leaving. What was typed stays if it is refused. */
export function TextField(props: FieldProps<string> & { placeholder?: string; isNumber?: boolean }) {
  const [draft, setDraft] = useState(props.value);
  useEffect(() => setDraft(props.value), [props.value]);
  return (
    <Field {...props}>
      {(control, change) => (
        <input
          {...control}
          class={props.isNumber ? "tn-input rc-number" : "tn-input"}
          inputMode={props.isNumber ? "numeric" : "text"}
          placeholder={props.placeholder}
          spellcheck={false}
          value={draft}
          onInput={(event) => setDraft(event.currentTarget.value)}
          onChange={(event) => change(event.currentTarget.value.trim())}
        />
      )}
    </Field>
  );
}

export function NumberField({ least, most, ...props }: FieldProps<number> & { least: number; most: number }) {
  const { t } = usePlugin();
  async function save(typed: string): Promise<void> {
    const digits = typed.normalize("NFKC").replaceAll(",", "");
    const number = Number(digits);
    if (!/^\d+$/.test(digits) || number < least || number > most) throw new Error(t("badNumber", { least, most }));
    await props.save(number);
  }
  return <TextField {...props} isNumber value={String(props.value)} save={save} />;
}
