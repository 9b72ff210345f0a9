import type { Importer } from "@melange/runtime/api";
import { PackageOpen } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useCall, useCanChange, useLatest } from "../../client/hooks.ts";
import { Select } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Empty, Notice, Pending, Scroll } from "../../ui/display.tsx";
import { Disclosure } from "./disclosure.tsx";
import { JobNotice } from "./job.tsx";
import { Maps } from "./maps.tsx";
import { KeptZip, Summary } from "./summary.tsx";
import "./import.css";

function ImporterPage({ importer, isBusy }: { importer: Importer; isBusy: boolean }): ReactNode {
  const { plugin, status, statusReason, imported, gate, job, content, supported } = importer;
  const [again, setAgain] = useState(false);
  const locked = !useCanChange() || isBusy || gate !== "";
  const hasImport = imported !== undefined || status === "damaged";
  return (
    <>
      {gate && !isBusy && <Notice tone="warning">{gate}</Notice>}
      {statusReason && !isBusy && <Notice tone={status === "stale" ? "warning" : "error"}>{statusReason}</Notice>}
      {job && <JobNotice job={job} />}
      {hasImport && <Summary importer={importer} locked={locked} importAgain={() => setAgain(true)} />}
      {imported && <Maps key={imported.importedAt} plugin={plugin} locked={locked} />}
      {!hasImport && supported && (
        <section className="card stack import-card">
          <h2>{content.title}</h2>
          <Disclosure importer={importer} locked={locked} />
          {importer.zip && (
            <p>
              <KeptZip importer={importer} locked={locked} />
            </p>
          )}
        </section>
      )}
      {again && (
        <Dialog title={`Import again: ${content.title}`} onClose={() => setAgain(false)}>
          <Disclosure importer={importer} locked={locked} close={() => setAgain(false)} />
        </Dialog>
      )}
    </>
  );
}

export default function Import(): ReactNode {
  const first = useCall("import.list");
  const importers = (useLatest("import") ?? first.value)?.importers;
  const [chosen, setChosen] = useState<string>();
  if (!importers) return <Pending what="the importers" of={first} />;
  const importer = importers.find(({ plugin }) => plugin === chosen) ?? importers[0];
  if (!importer) {
    return (
      <Empty icon={PackageOpen} title="No importer is installed">
        An importer is a plugin that turns a published collection of maps into map packs on this computer. Find one in
        the <a href="#/store">Store</a>.
      </Empty>
    );
  }
  const options = importers.map(({ plugin, name }) => [plugin, name] as const);
  return (
    <>
      {importers.length > 1 && (
        <div className="toolbar">
          <Select label="Importer" value={importer.plugin} options={options} onChange={setChosen} />
        </div>
      )}
      <Scroll label={importer.name} className="page">
        <ImporterPage
          key={importer.plugin}
          importer={importer}
          isBusy={importers.some(({ status }) => status === "busy")}
        />
      </Scroll>
    </>
  );
}
