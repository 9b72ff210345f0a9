import type { ListedProfile, Preview } from "@melange/runtime/api";
import { Download, Layers, Save, Trash2, Upload } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { oasis, useCall, useCanChange, useChannel } from "../client/hooks.ts";
import { Button, IconButton } from "../ui/controls.tsx";
import { Badge, Empty, Notice, Pending, Scroll } from "../ui/display.tsx";
import { counted } from "../ui/format.ts";
import { toastError } from "../ui/toasts.tsx";

type Source = { name: string } | { text: string };

async function download(name: string): Promise<void> {
  const { fileName, text } = await oasis.call("profiles.export", { name });
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  URL.revokeObjectURL(href);
}

function Changes({ preview, onClose, onConfirm }: { preview: Preview; onClose(): void; onConfirm(): void }): ReactNode {
  const { name, problems, cautions, changes } = preview;
  return (
    <section className="card stack" aria-label="Preview">
      <h2>Switch to {name}?</h2>
      {problems.map((text) => (
        <Notice key={text} tone="error">
          {text}
        </Notice>
      ))}
      {cautions.map((text) => (
        <Notice key={text} tone="warning">
          {text}
        </Notice>
      ))}
      <ul>
        {(changes.length > 0 ? changes : ["Nothing would change."]).map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
      <div className="line">
        <Button primary onClick={onConfirm}>
          {problems.length > 0 ? "Switch without those" : "Switch now"}
        </Button>
        <Button onClick={onClose}>Cancel</Button>
      </div>
    </section>
  );
}

function Card({
  profile,
  onSwitch,
  onRemove,
}: {
  profile: ListedProfile;
  onSwitch(): void;
  onRemove(): void;
}): ReactNode {
  const canChange = useCanChange();
  const [doomed, setDoomed] = useState(false);
  const { name, mods, current, error } = profile;
  return (
    <li className="card line">
      <div className="grow">
        <div className="line">
          <h2 className="clip">{name}</h2>
          {current && <Badge tone="good">In use</Badge>}
        </div>
        <p className={error ? "error" : "muted clip"}>
          {error || [counted(mods.length, "mod"), mods.map(({ id }) => id).join(", ")].filter(Boolean).join(": ")}
        </p>
      </div>
      <Button disabled={!canChange || current || error !== ""} onClick={onSwitch}>
        Switch
      </Button>
      <IconButton
        icon={Download}
        label={`Export ${name}`}
        disabled={error !== ""}
        onClick={() => download(name).catch(toastError)}
      />
      {doomed ? (
        <Button onClick={onRemove} onBlur={() => setDoomed(false)} autoFocus>
          Really delete
        </Button>
      ) : (
        <IconButton icon={Trash2} label={`Delete ${name}`} disabled={!canChange} onClick={() => setDoomed(true)} />
      )}
    </li>
  );
}

export default function Profiles(): ReactNode {
  const canChange = useCanChange();
  const status = useCall("profiles.list");
  const [name, setName] = useState("");
  const [pending, setPending] = useState<{ source: Source; preview: Preview }>();
  const picker = useRef<HTMLInputElement>(null);
  useChannel("profiles", undefined, status.reload);
  if (!status.value) return <Pending what="the profiles" of={status} />;

  const { profiles, job, folder } = status.value;
  const change = (call: Promise<unknown>): unknown => call.then(status.reload, toastError);
  const preview = (source: Source): unknown =>
    oasis.call("profiles.preview", source).then((preview) => setPending({ source, preview }), toastError);
  async function pick(input: HTMLInputElement): Promise<void> {
    const text = await input.files?.[0]?.text();
    input.value = "";
    if (text !== undefined) preview({ text });
  }
  return (
    <>
      <form
        className="toolbar"
        onSubmit={(event) => {
          event.preventDefault();
          change(oasis.call("profiles.save", { name }).then(() => setName("")));
        }}
      >
        <input
          className="field"
          aria-label="A new profile's name"
          placeholder="A new profile's name"
          maxLength={60}
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
        <Button type="submit" icon={Save} disabled={!canChange || !name.trim()}>
          Save the mods that are on
        </Button>
        <span className="push" />
        <Button icon={Upload} disabled={!canChange} onClick={() => picker.current?.click()}>
          Import
        </Button>
        <input ref={picker} type="file" accept=".json" hidden onChange={(event) => pick(event.target)} />
      </form>
      <Scroll label="Profiles" className="page">
        {pending && (
          <Changes
            preview={pending.preview}
            onClose={() => setPending(undefined)}
            onConfirm={() => {
              setPending(undefined);
              change(oasis.call("profiles.switch", { ...pending.source, confirmed: true }));
            }}
          />
        )}
        {job && !pending && (
          <Notice tone={job.needsAttention ? "warning" : job.done ? "good" : "info"}>{job.text}</Notice>
        )}
        {profiles.length === 0 && !pending && (
          <Empty icon={Layers} title="No profiles yet">
            A profile keeps a set of mods with their settings, to switch to or to give to a friend.
          </Empty>
        )}
        <ul className="stack">
          {profiles.map((profile) => (
            <Card
              key={profile.name}
              profile={profile}
              onSwitch={() => preview({ name: profile.name })}
              onRemove={() => change(oasis.call("profiles.remove", { name: profile.name }))}
            />
          ))}
        </ul>
      </Scroll>
      <div className="statusbar">Kept in {folder}</div>
    </>
  );
}
