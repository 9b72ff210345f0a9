import { type ReactNode, useState } from "react";
import { useLatest } from "../../client/hooks.ts";
import { Button } from "../../ui/controls.tsx";
import { Badge, Loading, Notice } from "../../ui/display.tsx";
import { bytes, counted } from "../../ui/format.ts";
import { call } from "../client.ts";
import type { Suggestion, SuggestionOutcome } from "../methods.ts";
import { Problem, useWork } from "../work.tsx";

function Offer({ item, ticked, onTick }: { item: Suggestion; ticked: boolean; onTick(): void }): ReactNode {
  const { name, why, description, size, installed, compatible, reason } = item;
  return (
    <label className="choice card">
      <input type="checkbox" checked={installed || ticked} disabled={installed || !compatible} onChange={onTick} />
      <span className="grow">
        <span className="line wrap">
          <strong>{name}</strong>
          <Badge tone={installed ? "good" : "muted"}>{installed ? "Installed" : bytes(size)}</Badge>
        </span>
        <span className="muted">{why || description}</span>
        {reason && !installed && <span className="warning">{reason}</span>}
      </span>
    </label>
  );
}

function Installing(): ReactNode {
  const job = useLatest("store");
  return (
    <div className="stack">
      <progress aria-label="Progress" max={job?.total} value={job?.total ? job.bytes : undefined} />
      <p className="muted">{job?.message || "Getting ready…"}</p>
    </div>
  );
}

/** The Store is asked only once the player says so. */
export function Suggestions({ onDone }: { onDone(): void }): ReactNode {
  const [items, setItems] = useState<readonly Suggestion[]>();
  const [unticked, setUnticked] = useState<readonly string[]>([]);
  const [failures, setFailures] = useState<readonly SuggestionOutcome[]>([]);
  const work = useWork();
  if (work.busy) return items ? <Installing /> : <Loading what="the Store's list" />;

  const wanted =
    items?.filter(({ id, installed, compatible }) => compatible && !installed && !unticked.includes(id)) ?? [];
  const toggle = (id: string): void =>
    setUnticked(unticked.includes(id) ? unticked.filter((other) => other !== id) : [...unticked, id]);
  const fetchList = (): Promise<void> => call("recommended.get").then((answer) => setItems(answer.items));
  async function install(): Promise<void> {
    const { outcomes } = await call("recommended.apply", { items: wanted.map(({ id }) => ({ id })) });
    if (outcomes.every(({ ok }) => ok)) return onDone();
    setFailures(outcomes.filter(({ ok }) => !ok));
    setItems(
      items?.map((item) => ({
        ...item,
        installed: item.installed || outcomes.some(({ id, ok }) => ok && id === item.id),
      })),
    );
  }

  return (
    <>
      {!items && (
        <Notice tone="info">
          The suggestions come from the Store, which is online. It is told nothing about you or your game.
        </Notice>
      )}
      {items?.length === 0 && (
        <Notice tone="info">The Store suggests nothing just now. You can browse it at any time.</Notice>
      )}
      {items?.map((item) => (
        <Offer key={item.id} item={item} ticked={wanted.includes(item)} onTick={() => toggle(item.id)} />
      ))}
      {failures.map(({ id, message }) => (
        <Notice key={id} tone="error">
          {message}
        </Notice>
      ))}
      <Problem of={work} />
      <div className="actions">
        {(!items || wanted.length > 0) && <Button onClick={onDone}>Skip</Button>}
        <Button
          primary
          autoFocus
          onClick={() => (!items ? work.run(fetchList) : wanted.length > 0 ? work.run(install) : onDone())}
        >
          {!items ? "Show suggestions" : wanted.length > 0 ? `Install ${counted(wanted.length, "plugin")}` : "Continue"}
        </Button>
      </div>
    </>
  );
}
