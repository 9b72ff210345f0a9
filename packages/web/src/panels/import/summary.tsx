import type { Importer } from "@melange/runtime/api";
import { RotateCw, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { oasis } from "../../client/hooks.ts";
import { Button } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Facts } from "../../ui/display.tsx";
import { bytes, counted } from "../../ui/format.ts";
import { toastError } from "../../ui/toasts.tsx";
import { Tick } from "./disclosure.tsx";

function Removal({ importer: { plugin, name, zip }, close }: { importer: Importer; close(): void }): ReactNode {
  const [deleteZip, setDeleteZip] = useState(false);
  function remove(): void {
    oasis.call("import.uninstall", { plugin, deleteZip }).catch(toastError);
    close();
  }
  return (
    <Dialog title="Remove the imported maps?" onClose={close}>
      <p>Their packs are deleted. {name} stays, so you can import them again.</p>
      {zip && (
        <Tick value={deleteZip} onChange={setDeleteZip}>
          Also delete the kept zip ({bytes(zip.bytes)})
        </Tick>
      )}
      <div className="line">
        <span className="push" />
        <Button onClick={close}>Cancel</Button>
        <Button primary onClick={remove}>
          Remove
        </Button>
      </div>
    </Dialog>
  );
}

export function KeptZip({ importer: { plugin, zip }, locked }: { importer: Importer; locked: boolean }): ReactNode {
  if (!zip) return null;
  return (
    <Button disabled={locked} onClick={() => oasis.call("import.deleteZip", { plugin }).catch(toastError)}>
      Delete the kept zip ({bytes(zip.bytes)})
    </Button>
  );
}

export function Summary(props: { importer: Importer; locked: boolean; importAgain(): void }): ReactNode {
  const { importer, locked, importAgain } = props;
  const { content, imported, name, supported } = importer;
  const [removing, setRemoving] = useState(false);
  const facts = imported && {
    Imported: `${counted(imported.maps, "map")}, ${bytes(imported.bytes)}, on ${new Date(imported.importedAt).toLocaleDateString("en", { dateStyle: "medium" })}`,
    Credit: content.credit || undefined,
    Fingerprint: (
      <>
        <span className="mono" title={imported.fingerprint}>
          {imported.fingerprint.slice(0, 12)}
        </span>{" "}
        <span className="muted">Players with the same one have the same maps.</span>
      </>
    ),
  };
  return (
    <section className="card stack import-card">
      <h2>{content.title || name}</h2>
      {facts && <Facts items={facts} />}
      <div className="line wrap">
        <Button icon={RotateCw} disabled={locked || !supported} onClick={importAgain}>
          Import again
        </Button>
        <Button icon={Trash2} disabled={locked} onClick={() => setRemoving(true)}>
          Remove the maps
        </Button>
        <KeptZip importer={importer} locked={locked} />
      </div>
      {removing && <Removal importer={importer} close={() => setRemoving(false)} />}
    </section>
  );
}
