import type { ListedMod } from "@melange/runtime/api";
import { Package, SearchX, ShieldOff } from "lucide-react";
import { type ReactNode, useState } from "react";
import { oasis, useCall, useCanChange, useChannel } from "../client/hooks.ts";
import { Button, SearchField, Switch } from "../ui/controls.tsx";
import { Badge, Empty, Notice, Pending, Scroll, type Tone } from "../ui/display.tsx";
import { bytes, counted, holds } from "../ui/format.ts";
import { toastError } from "../ui/toasts.tsx";

/** In the overlay's words. */
const states: Record<ListedMod["state"], [Tone, string]> = {
  enabled: ["good", "On"],
  disabled: ["muted", "Off"],
  blocked: ["warning", "Blocked"],
  incompatible: ["error", "Cannot load"],
  "restart-required": ["info", "Restart required"],
  "pending-consent": ["warning", "Sandboxed"],
};

function factsOf({ id, version, authors, source, sandbox }: ListedMod): string {
  const usage = sandbox?.loaded
    ? [sandbox.bytes && bytes(sandbox.bytes), sandbox.faults && counted(sandbox.faults, "fault")]
    : [];
  const by = authors.length > 0 && `by ${authors.join(", ")}`;
  return [`${id} ${version}`, by, source === "store" ? "from the Store" : "local", ...usage]
    .filter(Boolean)
    .join(" · ");
}

function ModCard({
  mod,
  change,
  children,
}: {
  mod: ListedMod;
  change(call: Promise<unknown>): unknown;
  children: ReactNode;
}): ReactNode {
  const canChange = useCanChange();
  const { id, name, on, state, reason, sandbox, deepDesert } = mod;
  const stopped = state === "enabled" && sandbox?.error && !sandbox.loaded;
  const [tone, word]: [Tone, string] = stopped ? ["error", "Stopped"] : states[state];
  return (
    <li className="card stack">
      <div className="line" style={{ gap: 14 }}>
        <Switch
          label={name}
          value={on}
          disabled={!canChange}
          onChange={(on) => change(oasis.call("mods.setEnabled", { id, on }))}
        />
        <div className="grow">
          <div className="line wrap">
            <h2 className="clip">{name}</h2>
            <Badge tone={tone}>{word}</Badge>
            {mod.kind === "content" && <Badge tone="violet">Changes the match</Badge>}
            {deepDesert.granted && <Badge tone="accent">Deep Desert</Badge>}
          </div>
          <p className="muted clip" title={mod.dir}>
            {factsOf(mod)}
          </p>
        </div>
        {deepDesert.granted && (
          <Button
            icon={ShieldOff}
            disabled={!canChange}
            onClick={() => change(oasis.call("mods.revokeDeepDesert", { id }))}
          >
            Revoke Deep Desert
          </Button>
        )}
      </div>
      {reason && state !== "disabled" && <Notice tone={tone}>{reason}</Notice>}
      {sandbox?.error && (
        <Notice tone="error">
          <code>{sandbox.error}</code>
        </Notice>
      )}
      {children}
    </li>
  );
}

/** The launcher adds to each card and to the toolbar. */
export default function Mods({ below, tools }: { below?(mod: ListedMod): ReactNode; tools?: ReactNode }): ReactNode {
  const canChange = useCanChange();
  const list = useCall("mods.list");
  const view = useCall("mods.view");
  const [query, setQuery] = useState("");
  // A local mod that is switched off here stays in the list, so that it can be switched on again.
  const [touched, setTouched] = useState<readonly string[]>([]);
  const reload = (): Promise<unknown> => Promise.all([list.reload(), view.reload()]);
  useChannel("mods", undefined, reload);
  const change = (call: Promise<unknown>): unknown => call.then(reload, toastError);
  if (!list.value || !view.value) return <Pending what="the mods" of={{ error: list.error ?? view.error, reload }} />;

  const { showLocal, notices } = view.value;
  const listed = list.value.filter(
    (mod) => showLocal || mod.source !== "local" || mod.on || mod.restartRequired || touched.includes(mod.id),
  );
  const shown = listed.filter(({ id, name, authors }) => holds(query, id, name, ...authors));
  const hidden = list.value.length - listed.length;
  const setShowLocal = (on: boolean): unknown => change(oasis.call("mods.setShowLocal", { on }));

  return (
    <>
      <div className="toolbar">
        <SearchField label="Search the mods" value={query} onChange={setQuery} />
        {tools}
        <span className="push muted" aria-hidden>
          Show local mods that are off
        </span>
        <Switch label="Show local mods that are off" value={showLocal} disabled={!canChange} onChange={setShowLocal} />
      </div>
      <Scroll label="Installed mods" className="page">
        {notices.map(({ key, text }) => (
          <Notice
            key={key}
            tone="warning"
            action={
              <Button disabled={!canChange} onClick={() => change(oasis.call("mods.dismissNotice", { key }))}>
                Dismiss
              </Button>
            }
          >
            {text}
          </Notice>
        ))}
        {list.value.length === 0 && (
          <Empty icon={Package} title="No mods yet">
            Put a mod's folder into Mods in the game's folder.
          </Empty>
        )}
        {list.value.length > 0 && shown.length === 0 && (
          <Empty icon={SearchX} title={query ? "No mod matches" : "No mod is on"} />
        )}
        <ul className="stack">
          {shown.map((mod) => (
            <ModCard
              key={mod.dir}
              mod={mod}
              change={(call) => {
                setTouched([...touched, mod.id]);
                return change(call);
              }}
            >
              {below?.(mod)}
            </ModCard>
          ))}
        </ul>
        {hidden > 0 && (
          <Notice
            tone="info"
            action={<Button onClick={() => setTouched(list.value?.map(({ id }) => id) ?? [])}>Show</Button>}
          >
            {counted(hidden, "local mod")} {hidden === 1 ? "is" : "are"} off and not listed.
          </Notice>
        )}
      </Scroll>
      <div className="statusbar">
        {counted(list.value.length, "mod")}, {list.value.filter(({ on }) => on).length} switched on
      </div>
    </>
  );
}
