// The dialogs that change the game's folder. Home and Settings open them, and so does a restart as administrator.
import type { BackupInfo, PlanRequest } from "@melange/setup/methods";
import type { ReactNode } from "react";
import { Button } from "../ui/controls.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { counted } from "../ui/format.ts";
import { Store, useStore } from "../ui/store.ts";
import { toast } from "../ui/toasts.tsx";
import { afterChange, call, refresh, useSituation } from "./client.ts";
import { FindGame } from "./find-game.tsx";
import { dateOf } from "./parts.tsx";
import { PlanView } from "./plan.tsx";
import { RestoreVanilla } from "./vanilla.tsx";
import { Problem, SetupProgress, useWork } from "./work.tsx";

/** An action of a plan, `folder`, `vanilla`, `restore:<backup>` or `delete:<backup>`. */
export const task: Store<string | undefined> = new Store<string | undefined>(undefined);
const finish = (): void => task.set(undefined);
const cancel = <Button onClick={finish}>Cancel</Button>;

const wordings: Record<PlanRequest["action"], [confirm: string, text: string, done: string]> = {
  install: ["Install", "Whatever is replaced goes to a backup first.", "Melange is installed."],
  repair: ["Repair", "Puts back Melange's own files. Your settings and plugins stay.", "Melange is repaired."],
  uninstall: ["Uninstall", "The game's files and other mods stay as they are.", "Melange is uninstalled."],
};

function PlanDialog({ action }: { action: PlanRequest["action"] }): ReactNode {
  const [confirm, text, done] = wordings[action];
  const work = useWork();
  function onDone(): void {
    finish();
    toast("good", done);
  }
  return (
    <Dialog title={`${confirm} Melange`} busy={work.busy} onClose={finish}>
      <p className="muted">{text}</p>
      <PlanView {...{ action, confirm, work, cancel, onDone }} />
    </Dialog>
  );
}

const actions: Record<string, string> = { vanilla: "Restore vanilla", restore: "Undo" };
export const nameOf = ({ action }: BackupInfo): string =>
  actions[action] ?? action.replace(/^./, (first) => first.toUpperCase());

function BackupDialog({ backup, undo }: { backup: BackupInfo; undo: boolean }): ReactNode {
  const work = useWork();
  async function confirm(): Promise<void> {
    await call(undo ? "setup.restore" : "setup.deleteBackup", { backupId: backup.id });
    await (undo ? afterChange() : refresh());
    finish();
    toast("good", undo ? "The change is undone." : "The backup is deleted.");
  }
  const change = `"${nameOf(backup)}" on ${dateOf(backup.created)}`;
  return (
    <Dialog title={undo ? "Undo this change?" : "Delete this backup?"} busy={work.busy} onClose={finish}>
      <p>
        {undo
          ? `This puts ${counted(backup.files.length, "file")} back to the state before ${change}. You can undo that too.`
          : `${change} can then no longer be undone, and the files that it replaced or removed are gone for good.`}
      </p>
      <Problem of={work} resume={undo ? `restore:${backup.id}` : "settings"} />
      {work.busy ? (
        <SetupProgress />
      ) : (
        <div className="actions">
          {cancel}
          <Button primary onClick={() => work.run(confirm)}>
            {undo ? "Undo" : "Delete"}
          </Button>
        </div>
      )}
    </Dialog>
  );
}

export function TaskDialog(): ReactNode {
  const [kind = "", id] = useStore(task)?.split(":") ?? [];
  const backup = useSituation().status.backups.find((each) => each.id === id);
  if (Object.hasOwn(wordings, kind)) return <PlanDialog action={kind as PlanRequest["action"]} />;
  if (backup) return <BackupDialog backup={backup} undo={kind === "restore"} />;
  if (kind === "vanilla") return <RestoreVanilla onClose={finish} />;
  if (kind !== "folder") return null;
  return (
    <Dialog title="Choose the game's folder" onClose={finish}>
      <FindGame onChosen={finish} cancel={cancel} />
    </Dialog>
  );
}
