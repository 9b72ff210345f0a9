import { CaptureReader } from "@melange/mirage/capture";
import { Camera, Download, FolderOpen } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { fetchFile, fileUrl } from "../../client/files.ts";
import { oasis, useCanChange, useChannel, useLink, useLoaded } from "../../client/hooks.ts";
import { FaultBoundary } from "../../shell/fault-boundary.tsx";
import { Button, IconButton, type Option, Segments, Select } from "../../ui/controls.tsx";
import { Empty, Pending } from "../../ui/display.tsx";
import { bytes } from "../../ui/format.ts";
import { toast, toastError } from "../../ui/toasts.tsx";
import { Calls } from "./calls.tsx";
import { GlState } from "./gl-state.tsx";
import { Programs, Textures } from "./resources.tsx";
import { Summary } from "./summary.tsx";
import "./capture.css";

const views = { Summary, Calls, Textures, Shaders: Programs, State: GlState };
type View = keyof typeof views;
const viewOptions = Object.keys(views).map((name): Option<View> => [name as View, name]);

/** `source` is a capture's name on the server, or a file that the user has opened. */
function Viewer({ source, view }: { source: string | File; view: View }): ReactNode {
  const key = typeof source === "string" ? source : `${source.name} ${source.lastModified}`;
  async function read(): Promise<CaptureReader> {
    const file = typeof source === "string" ? await fetchFile("captures", source) : source;
    return new CaptureReader(new Uint8Array(await file.arrayBuffer()));
  }
  const capture = useLoaded(key, read, { once: true });
  if (!capture.value) return <Pending what="the capture" of={capture} />;
  const Shown = views[view];
  return (
    <FaultBoundary key={`${key} ${view}`} name="This part of the capture">
      <Shown capture={capture.value} />
    </FaultBoundary>
  );
}

function CaptureButton({ onDone }: { onDone(): void }): ReactNode {
  const canChange = useCanChange();
  const [busy, setBusy] = useState(false);
  useChannel("capture", undefined, (statuses) => {
    for (const { state, error } of statuses) {
      setBusy(state === "armed" || state === "recording" || state === "writing");
      if (busy && state === "done") onDone();
      if (busy && state === "failed") toast("error", error ?? "The capture failed.");
    }
  });
  const request = (): unknown => oasis.call("capture.request").then(() => setBusy(true), toastError);
  return (
    <Button primary icon={Camera} disabled={busy || !canChange} onClick={request}>
      {busy ? "Capturing…" : "Capture a frame"}
    </Button>
  );
}

export default function Captures(): ReactNode {
  const methods = useLink().welcome?.methods ?? [];
  const list = useLoaded("", async () => (methods.includes("capture.list") ? oasis.call("capture.list") : []));
  const [picked, pick] = useState<string | File>();
  const [view, setView] = useState<View>("Summary");
  const chooser = useRef<HTMLInputElement>(null);
  if (!list.value) return <Pending what="the captures" of={list} />;

  const source = picked ?? list.value[0]?.name;
  const options = list.value.map(
    ({ name, bytes: size }): Option<string> => [name, `${name.replace(/\.mcap$/, "")} (${bytes(size)})`],
  );
  if (source instanceof File) options.unshift(["", source.name]);
  return (
    <>
      <div className="toolbar">
        {source && (
          <Select label="Capture" value={source instanceof File ? "" : source} onChange={pick} options={options} />
        )}
        {source && <Segments label="View" value={view} onChange={setView} options={viewOptions} />}
        <span className="push" />
        {typeof source === "string" && (
          <a
            className="icon-button"
            href={fileUrl("captures", source)}
            download
            aria-label="Download the capture"
            title="Download the capture"
          >
            <Download />
          </a>
        )}
        <IconButton icon={FolderOpen} label="Open a capture file" onClick={() => chooser.current?.click()} />
        <input
          ref={chooser}
          type="file"
          accept=".mcap"
          hidden
          onChange={({ target }) => {
            pick(target.files?.[0] ?? picked);
            target.value = "";
          }}
        />
        {methods.includes("capture.request") && (
          <CaptureButton onDone={() => list.reload().then(() => pick(undefined))} />
        )}
      </div>
      {source ? (
        <Viewer source={source} view={view} />
      ) : (
        <Empty icon={Camera} title="No captures yet">
          A capture holds a frame's GL calls, textures and shaders. Press Ctrl+Shift+F9 in the game to make one.
        </Empty>
      )}
    </>
  );
}
