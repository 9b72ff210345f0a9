import type { Params, Result } from "@melange/runtime/api";
import { Copy } from "lucide-react";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { oasis } from "../../client/hooks.ts";
import { Button, IconButton } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Notice } from "../../ui/display.tsx";
import { messageOf } from "../../ui/format.ts";
import { copy } from "../../ui/toasts.tsx";
import type { Project } from "./project.ts";

type Order = Required<Omit<Params<"level.export">, "project">>;

const forms = [
  ["install", "Built files, for this computer", "Ready to play. They hold the game's data, so do not pass them on."],
  ["source", "A patch, to share", "Only your changes. Each player builds it from their own copy of the game."],
] as const;

function Exported({
  mode,
  result: { dir, files },
}: {
  mode: Order["mode"];
  result: Result<"level.export">;
}): ReactNode {
  return (
    <>
      <Notice tone="good">
        {mode === "install"
          ? "Exported. Switch the mod on in Mods to play it. Online, it needs a restart first."
          : "Exported. Zip this folder to share it: it holds none of the game's data."}
      </Notice>
      <div className="card">
        <div className="line">
          <code className="grow path">{dir}</code>
          <IconButton icon={Copy} label="Copy the path" onClick={() => copy(dir)} />
        </div>
        <pre className="muted">{files.join("\n")}</pre>
      </div>
    </>
  );
}

export function ExportDialog({ project, onClose }: { project: Project; onClose(): void }): ReactNode {
  const memory = `erg.export.${project.id}`;
  const [order, setOrder] = useState<Order>(() => ({
    ...{ modId: project.id, name: project.map.scene.title, version: "1.0.0", mode: "install", survivor: true },
    ...JSON.parse(localStorage.getItem(memory) ?? "{}"),
  }));
  const [outcome, setOutcome] = useState<{ busy?: true; error?: string; result?: Result<"level.export"> }>({});

  const [[scriptWarning]] = useState(() => project.scriptWarnings);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    setOutcome({ busy: true });
    try {
      await project.save();
      setOutcome({ result: await oasis.call("level.export", { ...order, project: project.id }) });
      localStorage.setItem(memory, JSON.stringify(order));
    } catch (error) {
      setOutcome((last) => ({ result: last.result, error: messageOf(error) }));
    }
  }

  const field = (key: "modId" | "name" | "version", label: string, maxLength: number): ReactNode => (
    <label className="labelled">
      {label}
      <input
        className="field"
        required
        spellCheck={false}
        maxLength={maxLength}
        value={order[key]}
        onChange={({ target }) => setOrder({ ...order, [key]: target.value })}
      />
    </label>
  );

  return (
    <Dialog title="Export as a mod" busy={outcome.busy} onClose={onClose}>
      {outcome.result ? (
        <>
          <Exported mode={order.mode} result={outcome.result} />
          <div className="line ending">
            <Button primary autoFocus onClick={onClose}>
              Done
            </Button>
          </div>
        </>
      ) : (
        <form className="stack" onSubmit={submit}>
          <div className="abreast">
            {field("modId", "Mod id", 46)}
            {field("name", "Name", 64)}
            {field("version", "Version", 32)}
          </div>
          <p className="muted note">Export several projects under one id to make a pack of maps.</p>
          <fieldset className="stack" aria-label="Form">
            {forms.map(([mode, title, text]) => (
              <label key={mode} className="card option">
                <input
                  type="radio"
                  name="mode"
                  checked={order.mode === mode}
                  onChange={() => setOrder({ ...order, mode })}
                />
                <b>{title}</b>
                <span className="muted">{text}</span>
              </label>
            ))}
          </fieldset>
          <label className="line">
            <input
              type="checkbox"
              checked={order.survivor}
              onChange={({ target }) => setOrder({ ...order, survivor: target.checked })}
            />
            Add a Survivor copy
          </label>
          {scriptWarning && <Notice tone="warning">{scriptWarning}</Notice>}
          {outcome.error && <Notice tone="error">{outcome.error}</Notice>}
          <div className="line ending">
            <Button disabled={outcome.busy} onClick={onClose}>
              Cancel
            </Button>
            <Button primary type="submit" disabled={outcome.busy}>
              Save and export
            </Button>
          </div>
        </form>
      )}
    </Dialog>
  );
}
