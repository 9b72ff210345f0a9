import type { StoreItem, StoreProgress } from "@melange/runtime/api";
import { bylineOf, privacyText, sizeText } from "@melange/store/words";
import { FileArchive, RotateCw, SearchX, WifiOff } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { oasis, useCall, useCanChange, useLatest } from "../../client/hooks.ts";
import { Button, SearchField, Segments, Select, Switch } from "../../ui/controls.tsx";
import { Empty, Loading, Notice, Pending, Scroll } from "../../ui/display.tsx";
import { counted } from "../../ui/format.ts";
import { Meter } from "../../ui/meter.tsx";
import { toastError } from "../../ui/toasts.tsx";
import { PluginDetails } from "./details.tsx";
import { Badges, InstallButton } from "./parts.tsx";
import { type Question, QuestionDialog } from "./questions.tsx";
import "./store.css";

const filters = [
  ["all", "All"],
  ["installed", "Installed"],
  ["updates", "Updates"],
] as const;

const refresh = (): unknown => oasis.call("store.refresh").catch(toastError);

function Job({ progress }: { progress: StoreProgress }): ReactNode {
  const { busy, phase, message, bytes, total } = progress;
  if (!message) return null;
  if (!busy) return <Notice tone={phase === "error" ? "error" : phase === "done" ? "good" : "info"}>{message}</Notice>;
  const cancel = <Button onClick={() => oasis.call("store.cancel").catch(toastError)}>Cancel</Button>;
  return (
    <Notice tone="info" action={phase !== "removing" && cancel}>
      {message} {total > 0 && `${sizeText(bytes)} of ${sizeText(total)}`}
      <Meter share={total > 0 ? bytes / total : 0} />
    </Notice>
  );
}

function Card(props: { item: StoreItem; locked: boolean; ask(question: Question): void; open(): void }): ReactNode {
  const { item, locked, ask, open } = props;
  return (
    <li className="card store-plugin">
      <h2>
        <button type="button" className="clip" onClick={open}>
          {item.name}
        </button>
      </h2>
      <p className="muted clip">{bylineOf(item)}</p>
      <p className="summary">{item.description}</p>
      {item.state === "incompatible" && <p className="warning">{item.reason}</p>}
      <div className="line wrap actions">
        <Badges item={item} />
        <InstallButton item={item} locked={locked} ask={ask} />
      </div>
    </li>
  );
}

export default function Store(): ReactNode {
  const [wanted, setWanted] = useState({ query: "", category: "", filter: "all" as (typeof filters)[number][0] });
  const [incompatible, setIncompatible] = useState<boolean>();
  const [chosen, setChosen] = useState<string>();
  const [question, setQuestion] = useState<Question>();
  const progress = useLatest("store");
  const status = useCall("store.status");
  const list = useCall("store.list", { ...wanted, incompatible });
  // The cards stay while a new search is on its way.
  const [items, setItems] = useState<readonly StoreItem[]>();
  if (list.value && list.value !== items) setItems(list.value);
  const locked = !useCanChange() || !progress || progress.busy || progress.gate !== "";

  const reload = useEffectEvent(() => progress && Promise.all([status.reload(), list.reload()]));
  // biome-ignore lint/correctness/useExhaustiveDependencies: the revision says when.
  useEffect(() => void reload(), [progress?.revision]);
  const isOpen = status.value !== undefined;
  useEffect(() => void (isOpen && refresh()), [isOpen]);
  if (!status.value) return <Pending what="the Store" of={status} />;

  const { notices, error, categories, plugins, haveIndex, enabled, showIncompatible } = status.value;
  const fetching = progress?.fetching ?? true;
  const change = (part: Partial<typeof wanted>): void => {
    setWanted({ ...wanted, ...part });
    setChosen(undefined);
  };
  const empty = (): ReactNode => {
    if (!items || (fetching && !haveIndex)) return <Loading what="the list" />;
    return haveIndex ? <Empty icon={SearchX} title="No plugin matches" /> : <Empty icon={WifiOff} title="No list" />;
  };

  return (
    <>
      <div className="toolbar">
        <SearchField label="Search the Store" value={wanted.query} onChange={(query) => change({ query })} />
        <Select
          label="Category"
          value={wanted.category}
          options={[["", "Any category"], ...categories.map((name) => [name, name] as const)]}
          onChange={(category) => change({ category })}
        />
        <Segments label="Show" value={wanted.filter} options={filters} onChange={(filter) => change({ filter })} />
        <span className="push muted" aria-hidden>
          Incompatible too
        </span>
        <Switch label="Incompatible too" value={incompatible ?? showIncompatible} onChange={setIncompatible} />
        <Button icon={FileArchive} disabled={locked} onClick={() => setQuestion({ kind: "zip" })}>
          From a zip
        </Button>
        <Button icon={RotateCw} disabled={fetching || !enabled} onClick={refresh}>
          Refresh
        </Button>
      </div>
      <div className="store-messages stack">
        {[...notices, progress?.gate].filter(Boolean).map((text) => (
          <Notice key={text} tone="warning">
            {text}
          </Notice>
        ))}
        {(error || list.error) && <Notice tone="error">{error || list.error}</Notice>}
        {progress && <Job progress={progress} />}
      </div>
      <Scroll key={chosen} label={chosen ? "Plugin" : "Plugins"} className="page">
        {chosen ? (
          <PluginDetails
            id={chosen}
            revision={progress?.revision}
            locked={locked}
            ask={setQuestion}
            back={() => setChosen(undefined)}
          />
        ) : items?.length ? (
          <ul className="store-plugins">
            {items.map((item) => (
              <Card key={item.id} item={item} locked={locked} ask={setQuestion} open={() => setChosen(item.id)} />
            ))}
          </ul>
        ) : (
          empty()
        )}
      </Scroll>
      {question && <QuestionDialog question={question} close={() => setQuestion(undefined)} />}
      <div className="statusbar">
        {counted(plugins, "plugin")} in the list. {privacyText}
      </div>
    </>
  );
}
