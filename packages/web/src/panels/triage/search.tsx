import type { CrashOffer, SearchStatus } from "@melange/runtime/api";
import { Search, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { oasis, useCall, useCanChange, useChannel } from "../../client/hooks.ts";
import { Button, Switch } from "../../ui/controls.tsx";
import { Badge, Notice, Pending, Scroll } from "../../ui/display.tsx";
import { counted } from "../../ui/format.ts";
import { toastError } from "../../ui/toasts.tsx";

type Change = (call: Promise<unknown>) => unknown;

function AfterCrash({ crash: { text, suspect }, change }: { crash: CrashOffer; change: Change }): ReactNode {
  return (
    <section className="card stack">
      <h2>Was it a mod?</h2>
      <p>{text}</p>
      <div className="line wrap">
        {suspect && (
          <Button primary onClick={() => change(oasis.call("triage.afterCrash", { choice: "without-suspect" }))}>
            Switch off {suspect.name}
          </Button>
        )}
        <Button onClick={() => change(oasis.call("triage.afterCrash", { choice: "without-mods" }))}>
          Play without any mods
        </Button>
        <Button onClick={() => change(oasis.call("triage.afterCrash", { choice: "carry-on" }))}>
          Carry on with all mods
        </Button>
      </div>
    </section>
  );
}

function Round({ search, change }: { search: SearchStatus; change: Change }): ReactNode {
  const { round, roundsLeft, trying, total, needsRestart } = search;
  return (
    <>
      <h2>
        Round {round} of about {round - 1 + roundsLeft}
      </h2>
      <p className="muted">
        In use: {trying.length} of your {counted(total, "mod")}.
      </p>
      <div className="line wrap">
        {trying.map(({ id, name }) => (
          <Badge key={id}>{name}</Badge>
        ))}
      </div>
      {needsRestart ? (
        <Notice tone="warning">A content mod changes in this round. Restart the game, and come back here.</Notice>
      ) : (
        <p>Play until you can tell. Is the problem still there?</p>
      )}
      <div className="line wrap">
        <Button disabled={needsRestart} onClick={() => change(oasis.call("triage.answer", { broken: true }))}>
          It is still there
        </Button>
        <Button disabled={needsRestart} onClick={() => change(oasis.call("triage.answer", { broken: false }))}>
          It is gone
        </Button>
      </div>
    </>
  );
}

function Searching({ search, change }: { search: SearchStatus; change: Change }): ReactNode {
  const culprit = search.result?.culprits[0];
  return (
    <section className="card stack">
      {search.result ? <h2>{search.result.text}</h2> : <Round search={search} change={change} />}
      <div className="line wrap">
        {culprit && (
          <Button primary onClick={() => change(oasis.call("triage.finish", { switchOff: true }))}>
            Switch off {culprit.name}
          </Button>
        )}
        <span className="push" />
        <Button icon={Undo2} disabled={search.round === 1} onClick={() => change(oasis.call("triage.undo"))}>
          Undo my last answer
        </Button>
        <Button onClick={() => change(oasis.call("triage.finish", {}))}>Stop, and use all my mods</Button>
      </div>
    </section>
  );
}

export default function Troubleshoot(): ReactNode {
  const canChange = useCanChange();
  const status = useCall("triage.status");
  useChannel("triage", undefined, status.reload);
  const change: Change = (call) => call.then(status.reload, toastError);
  if (!status.value) return <Pending what="the search" of={status} />;
  const { crash, safeMode, search, trouble } = status.value;
  return (
    <Scroll label="Troubleshoot" className="page">
      <fieldset className="stack" disabled={!canChange} style={{ border: 0, padding: 0, margin: 0 }}>
        {trouble && <Notice tone="error">{trouble}</Notice>}
        {crash && <AfterCrash crash={crash} change={change} />}
        {search ? (
          <Searching search={search} change={change} />
        ) : (
          <section className="card stack">
            <h2>Which mod is it?</h2>
            <p className="muted">
              Melange tries half of your mods at a time, and you say whether the problem is still there. Among 32 mods
              that takes six rounds. You can restart the game meanwhile, and your switches are not touched.
            </p>
            <div>
              <Button primary icon={Search} onClick={() => change(oasis.call("triage.search"))}>
                Start the search
              </Button>
            </div>
          </section>
        )}
        <section className="card line" style={{ gap: 14 }}>
          <Switch label="Safe mode" value={safeMode} onChange={(on) => change(oasis.call("triage.safeMode", { on }))} />
          <div>
            <h2>Safe mode</h2>
            <p className="muted">Play without any mods, until you end it. The fixes for online play stay on.</p>
          </div>
        </section>
      </fieldset>
    </Scroll>
  );
}
