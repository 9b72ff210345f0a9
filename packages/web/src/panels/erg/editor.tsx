import { ArrowLeft, PackageOpen, Redo2, Save, Undo2 } from "lucide-react";
import { Activity, lazy, type ReactNode, Suspense, useEffect, useEffectEvent, useRef, useState } from "react";
import { useCall, useCanChange } from "../../client/hooks.ts";
import { Button, IconButton, Segments } from "../../ui/controls.tsx";
import { Badge, Loading, Notice } from "../../ui/display.tsx";
import { useStore } from "../../ui/store.ts";
import { toast, toastError } from "../../ui/toasts.tsx";
import { ExportDialog } from "./export-dialog.tsx";
import { chordOf, shortcutsOf } from "./keys.ts";
import { optionsOf } from "./looks.ts";
import type { Project } from "./project.ts";
import { Side } from "./side/side.tsx";
import { TestRun } from "./test-run.tsx";
import { Viewport } from "./viewport.tsx";
import { Workbench } from "./workbench.ts";

const Script = lazy(() => import("./script.tsx"));

function OlderDraft({ project, bench }: { project: Project; bench: Workbench }): ReactNode {
  const draft = useStore(project.olderDraft);
  if (!draft) return undefined;
  const choices = (
    <>
      <Button onClick={() => bench.attempt(() => project.restore(draft))}>Use the draft</Button>
      <Button onClick={() => project.discardOlderDraft()}>Discard it</Button>
    </>
  );
  return (
    <Notice tone="warning" action={choices}>
      There are unsaved edits from {new Date(draft.time).toLocaleString()}, but the project has been saved from
      somewhere else. The draft would replace what was saved there.
    </Notice>
  );
}

export default function Editor({ project, onClose }: { project: Project; onClose(): void }): ReactNode {
  const { map } = project;
  const [bench] = useState(() => new Workbench(map));
  const [page, setPage] = useState<"map" | "script">("map");
  const [hasSeenScript, setSeenScript] = useState(false);
  const [isExporting, setExporting] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const { title, databank } = useStore(map.shape).scene;
  const { undo, redo } = useStore(map.progress);
  const [isUnsaved, canChange] = [useStore(project.isUnsaved), useCanChange()];
  const { theme, materialFile, heightmapBase, heightmapSecond } = databank;
  const palette = useCall("level.palette", { theme, materialFile, textures: [heightmapBase, heightmapSecond] });

  function save(): void {
    project
      .save()
      .then(
        (warnings) => warnings.length > 0 && toast("warning", `Saved, but not ready to play. ${warnings.join(" ")}`),
        toastError,
      );
  }

  const onKeyDown = useEffectEvent((event: KeyboardEvent): void => {
    const target = event.target as HTMLElement;
    const pane = root.current?.closest(".pane");
    if (event.defaultPrevented || target.closest("dialog") || !(target === document.body || pane?.contains(target)))
      return;
    const chord = chordOf(event);
    // A list, or a field whose text has been taken, has nothing of its own to undo.
    const isTyping = target.matches(
      chord.startsWith("ctrl") ? "input:not([type=range], [data-settled])" : "input:not([type=range]), select",
    );
    const action = chord === "ctrl+s" ? save : page === "map" && !isTyping && shortcutsOf(bench).get(chord);
    if (!action) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);

  return (
    <div ref={root} className="erg column">
      <div className="toolbar">
        <IconButton
          icon={ArrowLeft}
          label="Close the project"
          onClick={() => project.close().then((closed) => closed && onClose(), toastError)}
        />
        <h2 className="clip title">{title}</h2>
        <span className="grow" role="status">
          <Badge tone={isUnsaved ? "warning" : "muted"}>{isUnsaved ? "Unsaved" : "Saved"}</Badge>
        </span>
        <Segments
          label="Page"
          value={page}
          options={optionsOf(["map", "script"])}
          onChange={(page) => {
            setPage(page);
            setSeenScript(true);
          }}
        />
        <span className="icons">
          <IconButton
            icon={Undo2}
            label="Undo"
            title={`Undo${undo ? `: ${undo}` : ""} (Ctrl+Z)`}
            disabled={!undo || page !== "map"}
            onClick={() => map.undo()}
          />
          <IconButton
            icon={Redo2}
            label="Redo"
            title={`Redo${redo ? `: ${redo}` : ""} (Ctrl+Shift+Z)`}
            disabled={!redo || page !== "map"}
            onClick={() => map.redo()}
          />
        </span>
        <TestRun project={project} />
        <Button icon={PackageOpen} disabled={!canChange} onClick={() => setExporting(true)}>
          Export
        </Button>
        <Button icon={Save} primary={isUnsaved} title="Ctrl+S" disabled={!canChange} onClick={save}>
          Save
        </Button>
      </div>
      <OlderDraft project={project} bench={bench} />
      <div className="body" hidden={page !== "map"}>
        <Viewport
          bench={bench}
          previews={project.previews}
          palette={palette.value ?? (palette.error ? null : undefined)}
        />
        <Side bench={bench} palette={palette.value} />
      </div>
      {hasSeenScript && (
        <Activity mode={page === "script" ? "visible" : "hidden"}>
          <Suspense fallback={<Loading what="the script editor" />}>
            <Script project={project} />
          </Suspense>
        </Activity>
      )}
      {isExporting && <ExportDialog project={project} onClose={() => setExporting(false)} />}
    </div>
  );
}
