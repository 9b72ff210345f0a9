import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

export function Tick(props: { value: boolean; onChange(on: boolean): void; children: ReactNode }): ReactNode {
  return (
    <label className="choice">
      <input type="checkbox" checked={props.value} onChange={(event) => props.onChange(event.target.checked)} />
      {props.children}
    </label>
  );
}

export function Section({
  icon: Icon,
  title,
  children,
}: {
  icon: LucideIcon;
  title: string;
  children: ReactNode;
}): ReactNode {
  return (
    <section className="card section" aria-label={title}>
      <h2 className="line">
        <Icon className="accent" /> {title}
      </h2>
      {children}
    </section>
  );
}

/** What something is on the left, and its controls on the right. */
export function Row({ title, text, children }: { title: string; text: ReactNode; children?: ReactNode }): ReactNode {
  return (
    <div className="setting">
      <div>
        <h3>{title}</h3>
        <p className="muted">{text}</p>
      </div>
      <div className="line">{children}</div>
    </div>
  );
}

export const dateOf = (time: string): string =>
  new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
