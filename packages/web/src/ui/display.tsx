import { CircleAlert, CircleCheck, Info, LoaderCircle, type LucideIcon, RotateCw, X } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { Button, IconButton } from "./controls.tsx";

export type Tone = "muted" | "accent" | "good" | "warning" | "error" | "info" | "violet";

export function Badge({ tone = "muted", children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return <span className={`badge ${tone}`}>{children}</span>;
}

export function Notice({ tone, action, children }: { tone: Tone; action?: ReactNode; children: ReactNode }): ReactNode {
  const Icon = tone === "good" ? CircleCheck : tone === "info" ? Info : CircleAlert;
  return (
    <div className={`notice ${tone}`} role={tone === "error" ? "alert" : "status"}>
      <Icon />
      <span>{children}</span>
      {action}
    </div>
  );
}

interface EmptyProps {
  readonly icon: LucideIcon;
  readonly title: string;
  readonly action?: ReactNode;
  readonly children?: ReactNode;
}

/** Fills the place of something that is not there, and says what would bring it. */
export function Empty({ icon: Icon, title, action, children }: EmptyProps): ReactNode {
  return (
    <div className="empty">
      <Icon />
      <h2>{title}</h2>
      {children && <p>{children}</p>}
      {action}
    </div>
  );
}

export function Loading({ what }: { what: string }): ReactNode {
  return (
    <div className="empty" role="status">
      <span className="line muted">
        <LoaderCircle className="spin" /> Loading {what}…
      </span>
    </div>
  );
}

/** Stands in for `what` until it has loaded, or says why it has not. */
export function Pending({ what, of }: { what: string; of: { error?: string; reload(): void } }): ReactNode {
  if (of.error === undefined) return <Loading what={what} />;
  const retry = (
    <Button icon={RotateCw} onClick={of.reload}>
      Try again
    </Button>
  );
  return (
    <Empty icon={CircleAlert} title={`Could not load ${what}`} action={retry}>
      {of.error}
    </Empty>
  );
}

type Labelled = Readonly<Record<string, ReactNode>>;

const given = (items: Labelled): [string, ReactNode][] =>
  Object.entries(items).filter(([, item]) => item !== undefined);

export function Facts({ items }: { items: Labelled }): ReactNode {
  return (
    <dl className="facts">
      {given(items).map(([label, value]) => (
        <Fragment key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

export function Tiles({ items }: { items: Labelled }): ReactNode {
  return (
    <dl className="tiles">
      {given(items).map(([label, value]) => (
        <div key={label} className="card">
          <dt>{label}</dt>
          <dd className="clip">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A part that scrolls, also by keyboard. */
export function Scroll(props: { label: string; className?: string; children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll only what has the focus.
    <section className={`scroll ${props.className ?? ""}`} aria-label={props.label} tabIndex={0}>
      {props.children}
    </section>
  );
}

/** The drawer under a list, for its chosen row. */
export function Details(props: { title: string; action?: ReactNode; onClose(): void; children: ReactNode }): ReactNode {
  return (
    <Scroll label="Details" className="details">
      <div className="line">
        <h2 className="grow clip">{props.title}</h2>
        {props.action}
        <IconButton icon={X} label="Close the details" onClick={props.onClose} />
      </div>
      {props.children}
    </Scroll>
  );
}
