import type { VanillaPlan } from "@melange/setup/methods";
import { type ReactNode, useState } from "react";
import { Button } from "../ui/controls.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Badge, Notice, Pending } from "../ui/display.tsx";
import { counted } from "../ui/format.ts";
import { afterChange, call, useAnswer } from "./client.ts";
import { Problem, SetupProgress, useWork } from "./work.tsx";

function Findings({ plan }: { plan: VanillaPlan }): ReactNode {
  const { groups, unrecognised, replays, replaysDir, refused } = plan;
  return (
    <>
      <p className="muted">Moves every mod framework that Melange recognises to a backup. Nothing is deleted.</p>
      {groups.length + unrecognised.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll only what has the focus.
        <ul className="steps card" aria-label="Changes" tabIndex={0}>
          {groups.map(({ id, label, files, paths }) => (
            <li key={id} title={paths.join("\n")}>
              <Badge tone="warning">Move</Badge>
              <span>{label}</span>
              <span className="muted">{counted(files, "file")}</span>
            </li>
          ))}
          {unrecognised.map((path) => (
            <li key={path}>
              <Badge>Keep</Badge>
              <span className="path">{path}</span>
              <span className="muted">Not recognised</span>
            </li>
          ))}
        </ul>
      )}
      {replays.length > 0 && (
        <Notice tone="info">
          {counted(replays.length, "recording")} will first be copied to {replaysDir}.
        </Notice>
      )}
      {refused && <Notice tone="warning">{refused}</Notice>}
    </>
  );
}

function Afterwards({ plan: { overwrites, store } }: { plan: VanillaPlan }): ReactNode {
  const cause = overwrites.length > 0 ? `${overwrites.join(" and ")} changed` : "A mod may also have changed";
  const cure =
    store === "steam"
      ? "Steam can put them back."
      : "Verify the game in GOG Galaxy, or reinstall it, to put them back.";
  return (
    <>
      <Notice tone="good">The mods are in the backup.</Notice>
      <p>
        {cause} some of the game's own files. {cure}
      </p>
    </>
  );
}

export function RestoreVanilla({ onClose }: { onClose(): void }): ReactNode {
  const loaded = useAnswer("setup.vanillaPlan");
  const [done, setDone] = useState<VanillaPlan>();
  const work = useWork();
  const plan = loaded.value;
  async function apply(plan: VanillaPlan): Promise<void> {
    await call("setup.vanillaApply", { planId: plan.planId }).catch(async (error: unknown) => {
      await loaded.reload();
      throw error;
    });
    setDone(plan);
    await afterChange();
  }
  return (
    <Dialog title="Restore vanilla" busy={work.busy} onClose={onClose}>
      {done ? (
        <Afterwards plan={done} />
      ) : plan ? (
        <Findings plan={plan} />
      ) : (
        <Pending what="the list of mods" of={loaded} />
      )}
      <Problem of={work} resume="vanilla" />
      {work.busy && !done ? (
        <SetupProgress />
      ) : (
        <div className="actions">
          <Button autoFocus onClick={onClose}>
            {done ? "Close" : "Cancel"}
          </Button>
          {done?.store === "steam" && (
            <Button primary onClick={() => work.run(() => call("setup.verifyGame").then(onClose))}>
              Verify in Steam
            </Button>
          )}
          {!done && (
            <Button
              primary
              disabled={!plan || Boolean(plan.refused) || plan.files === 0}
              onClick={() => plan && work.run(() => apply(plan))}
            >
              Restore vanilla
            </Button>
          )}
        </div>
      )}
    </Dialog>
  );
}
