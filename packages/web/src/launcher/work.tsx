import { errorCodes } from "@melange/oasis/protocol";
import { ShieldCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { CallError } from "../client/connection.ts";
import { Button } from "../ui/controls.tsx";
import { Notice } from "../ui/display.tsx";
import { messageOf } from "../ui/format.ts";
import { useStore } from "../ui/store.ts";
import { toastError } from "../ui/toasts.tsx";
import { call, leave, progress, useSituation } from "./client.ts";

export interface Work {
  readonly busy: boolean;
  readonly error: unknown;
  /** Does nothing while an earlier task runs. */
  run(task: () => Promise<unknown>): Promise<void>;
  /** For a setting, whose change must not be lost to the one before it. */
  change(task: () => Promise<unknown>): Promise<void>;
}

/** A task that the player waits for, and whose failure stays on the page. */
export function useWork(): Work {
  const [{ busy, error }, setState] = useState<{ busy: boolean; error?: unknown }>({ busy: false });
  async function change(task: () => Promise<unknown>): Promise<void> {
    progress.set(undefined);
    setState({ busy: true });
    try {
      await task();
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, error });
    }
  }
  return { busy, error, change, run: async (task) => (busy ? undefined : change(task)) };
}

/** `resume` is what to go on with, should the player start Melange again as administrator. */
export function Problem({ of: { error }, resume = "settings" }: { of: Work; resume?: string }): ReactNode {
  const { elevated } = useSituation().state;
  if (error === undefined) return null;
  const elevate = (): unknown =>
    call("setup.elevate", { resume }).then(() => leave("Melange has started again as administrator."), toastError);
  const needsAdmin = error instanceof CallError && error.code === errorCodes.needsAdmin && !elevated;
  return (
    <Notice
      tone="error"
      action={
        needsAdmin && (
          <Button icon={ShieldCheck} onClick={elevate}>
            Restart as administrator
          </Button>
        )
      }
    >
      {messageOf(error)}
    </Notice>
  );
}

export function SetupProgress(): ReactNode {
  const now = useStore(progress);
  return (
    <div className="stack">
      <progress aria-label="Progress" max={now?.of} value={now?.step} />
      <p className="muted clip">{now?.label ?? "Getting ready…"}</p>
    </div>
  );
}
