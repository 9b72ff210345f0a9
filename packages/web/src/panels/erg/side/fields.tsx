import { LevelError } from "@melange/erg/model";
import { type ComponentProps, type ReactNode, useState } from "react";
import { toastError } from "../../../ui/toasts.tsx";

export function Section({
  title,
  action,
  children,
}: {
  title: string;
  action?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="section">
      <div className="line">
        <h2 className="grow clip">{title}</h2>
        {action}
      </div>
      {children}
    </div>
  );
}

/** The control inside names itself. */
export function Row({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className="property">
      <span className="muted clip">{label}</span>
      <div className="line">{children}</div>
    </div>
  );
}

type TextProps = { label: string; value: string; onChange(text: string): void } & Omit<
  ComponentProps<"input">,
  "onChange" | "value"
>;

/** Takes effect on Enter or on leaving, and then shows `value` again, so a refused text does not stay. */
export function TextField({ label, value, onChange, ...rest }: TextProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  function finish(): void {
    setTyped(undefined);
    if (typed !== undefined && typed !== value) onChange(typed);
  }
  return (
    <input
      className="field"
      aria-label={label}
      spellCheck={false}
      data-settled={typed === undefined || undefined}
      value={typed ?? value}
      onChange={(event) => setTyped(event.target.value)}
      onFocus={(event) => event.target.select()}
      onBlur={finish}
      onKeyDown={({ key, ctrlKey, metaKey }) => {
        // Ctrl+S saves what has been typed too.
        if (key === "Enter" || ((ctrlKey || metaKey) && key === "s")) finish();
        else if (key === "Escape") setTyped(undefined);
      }}
      {...rest}
    />
  );
}

interface NumberProps {
  readonly label: string;
  readonly value: number;
  readonly range: readonly [least: number, most: number];
  readonly whole?: boolean;
  onChange(value: number): void;
}

export function NumberField({ label, value, range: [least, most], whole, onChange }: NumberProps): ReactNode {
  function take(text: string): void {
    const number = text.trim() ? Number(text.replace(",", ".")) : Number.NaN;
    if (number >= least && number <= most && (!whole || Number.isInteger(number))) onChange(number);
    else toastError(new LevelError(`${label} must be a ${whole ? "whole " : ""}number from ${least} to ${most}.`));
  }
  return (
    <TextField
      label={label}
      className="field number"
      inputMode="decimal"
      value={String(Number(value.toFixed(2)) + 0)}
      onChange={take}
    />
  );
}

export const NumberRow = (props: NumberProps): ReactNode => (
  <Row label={props.label}>
    <NumberField {...props} />
  </Row>
);

export function Slider(
  props: Omit<NumberProps, "whole"> & { step?: number; text?: ReactNode; onDone?(): void },
): ReactNode {
  const { label, value, range, step = 1, text = <output className="number">{value}</output>, onChange, onDone } = props;
  return (
    <Row label={label}>
      <input
        type="range"
        aria-label={label}
        {...{ min: range[0], max: range[1], step, value }}
        onChange={(event) => onChange(event.target.valueAsNumber)}
        onPointerUp={onDone}
        onKeyUp={onDone}
        onBlur={onDone}
      />
      {text}
    </Row>
  );
}
