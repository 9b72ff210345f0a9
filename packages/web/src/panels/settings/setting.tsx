import type { IniKey } from "@melange/runtime/api";
import { Undo2 } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useState } from "react";
import { oasis, useCanChange } from "../../client/hooks.ts";
import { IconButton, Select, Switch } from "../../ui/controls.tsx";
import { Badge, Notice } from "../../ui/display.tsx";
import { messageOf } from "../../ui/format.ts";

interface ControlProps {
  readonly setting: IniKey;
  readonly label: string;
  readonly disabled: boolean;
  readonly invalid: boolean;
  /** Resolves to whether it was saved. */
  save(value: string): Promise<boolean>;
  onCancel(): void;
}

/** Saves on Enter, on leaving the field and on letting the slider go. What is refused stays, to be corrected. */
function Field({
  setting: { form, value, accepts },
  label,
  disabled,
  invalid,
  save,
  onCancel,
}: ControlProps): ReactNode {
  const [draft, setDraft] = useState<{ text: string; over: string }>();
  const text = draft?.over === value ? draft.text : value;
  const { kind, min = Number.NaN, max = Number.NaN } = form;
  const isNumber = kind === "int" || kind === "float";

  function cancel(): void {
    setDraft(undefined);
    onCancel();
  }
  async function commit(): Promise<void> {
    if (text.trim() === value) cancel();
    else if (await save(text.trim())) setDraft((now) => (now === draft ? undefined : now));
  }
  function onKeyDown({ key }: KeyboardEvent): void {
    if (key === "Enter") commit();
    if (key === "Escape") cancel();
  }

  const shared = {
    disabled,
    value: text,
    onBlur: commit,
    onChange: ({ target }: { target: HTMLInputElement }) => setDraft({ text: target.value, over: value }),
  };
  const step = kind === "int" ? 1 : 10 ** Math.floor(Math.log10(max - min) - 2);
  return (
    <>
      {isNumber && max > min && max - min <= 100 && (
        <input
          type="range"
          aria-label={`${label}, slider`}
          min={min}
          max={max}
          step={step}
          {...shared}
          onPointerUp={commit}
          onKeyUp={commit}
        />
      )}
      <input
        className={isNumber ? "field number" : "field"}
        aria-label={label}
        aria-invalid={invalid}
        title={`It takes ${accepts}`}
        spellCheck={false}
        {...shared}
        onKeyDown={onKeyDown}
      />
    </>
  );
}

function Control(props: ControlProps): ReactNode {
  const { setting, label, disabled, save } = props;
  const { kind, options = [] } = setting.form;
  if (kind === "bool")
    return (
      <Switch label={label} value={setting.value === "1"} disabled={disabled} onChange={(on) => save(on ? "1" : "0")} />
    );
  if (kind !== "choice") return <Field {...props} />;
  return (
    <Select
      label={label}
      value={setting.value}
      disabled={disabled}
      onChange={save}
      options={options.map((option) => [option, option])}
    />
  );
}

export function Setting({ setting, onSaved }: { setting: IniKey; onSaved(): Promise<void> }): ReactNode {
  const { section, key, label = key, doc, def, value, locked, declared } = setting;
  const disabled = !useCanChange() || locked !== undefined;
  const [outcome, setOutcome] = useState<{ error?: string; restart?: boolean }>();

  async function save(text: string): Promise<boolean> {
    try {
      const { restart } = await oasis.call("ini.set", { section, key, value: text });
      await onSaved();
      setOutcome({ restart });
      return true;
    } catch (error) {
      setOutcome({ error: messageOf(error) });
      return false;
    }
  }

  return (
    <li className="setting">
      <div>
        <div className="line wrap">
          <h3>{label}</h3>
          {!declared && <Badge>Not known to Melange</Badge>}
          <span role="status">
            {outcome &&
              !outcome.error &&
              (outcome.restart ? (
                <Badge tone="info">Saved for the game's next start</Badge>
              ) : (
                <Badge tone="good">Saved</Badge>
              ))}
          </span>
        </div>
        <p className="muted">
          {doc} {locked}
        </p>
      </div>
      <div className="line">
        {def !== null && value !== def && !disabled && (
          <IconButton icon={Undo2} label={`Reset ${label} to ${def || "nothing"}`} onClick={() => save(def)} />
        )}
        <Control
          setting={setting}
          label={label}
          disabled={disabled}
          invalid={outcome?.error !== undefined}
          save={save}
          onCancel={() => outcome?.error && setOutcome(undefined)}
        />
      </div>
      {outcome?.error && <Notice tone="error">{outcome.error}</Notice>}
    </li>
  );
}
