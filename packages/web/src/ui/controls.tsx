import { type LucideIcon, Search } from "lucide-react";
import { type ComponentProps, type ReactNode, startTransition, useOptimistic } from "react";

export function IconButton({
  icon: Icon,
  label,
  ...rest
}: { icon: LucideIcon; label: string } & ComponentProps<"button">): ReactNode {
  return (
    <button type="button" className="icon-button" aria-label={label} title={label} {...rest}>
      <Icon />
    </button>
  );
}

export function Button({
  icon: Icon,
  primary,
  children,
  ...rest
}: { icon?: LucideIcon; primary?: boolean } & ComponentProps<"button">): ReactNode {
  return (
    <button type="button" className={primary ? "button primary" : "button"} {...rest}>
      {Icon && <Icon />}
      {children}
    </button>
  );
}

interface Choosing<Value> {
  readonly label: string;
  readonly value: Value;
  onChange(value: NoInfer<Value>): unknown;
}

/** Moves at once, and shows `value` again when the promise that `onChange` returns has settled. */
export function Switch({ label, value, onChange, disabled }: Choosing<boolean> & { disabled?: boolean }): ReactNode {
  const [on, show] = useOptimistic(value);
  const flip = (): void =>
    startTransition(async () => {
      show(!on);
      await onChange(!on);
    });
  return (
    <button
      type="button"
      role="switch"
      className="switch"
      aria-label={label}
      aria-checked={on}
      disabled={disabled}
      onClick={flip}
    />
  );
}

export function SearchField({ label, value, onChange }: Choosing<string>): ReactNode {
  return (
    <div className="search">
      <Search />
      <input
        type="search"
        className="field"
        aria-label={label}
        placeholder={label}
        spellCheck={false}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
    </div>
  );
}

export type Option<Value> = readonly [value: Value, label: string, icon?: LucideIcon];

type Picking<Value> = Choosing<Value> & { readonly options: readonly Option<Value>[]; readonly disabled?: boolean };

export function Select<Value extends string>({ label, value, options, onChange, disabled }: Picking<Value>): ReactNode {
  return (
    <select
      className="field"
      aria-label={label}
      value={value}
      disabled={disabled}
      onChange={(event) => onChange(event.target.value as Value)}
    >
      {options.map(([option, text]) => (
        <option key={option} value={option}>
          {text}
        </option>
      ))}
    </select>
  );
}

export function Segments<Value extends string>({ label, value, options, onChange }: Picking<Value>): ReactNode {
  return (
    <fieldset className="segments" aria-label={label}>
      {options.map(([option, text, Icon]) => (
        <button
          type="button"
          key={option}
          aria-pressed={option === value}
          title={Icon && text}
          onClick={() => onChange(option)}
        >
          {Icon ? <Icon /> : text}
        </button>
      ))}
    </fieldset>
  );
}
