import { RotateCw } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../ui/controls.tsx";
import { Notice } from "../ui/display.tsx";
import { call, leave, useSituation } from "./client.ts";
import { Problem, useWork } from "./work.tsx";

export function UpdateBanner(): ReactNode {
  const { update, status } = useSituation();
  const work = useWork();
  if (update.phase !== "ready") return update.applied && <Notice tone="good">Updated to {update.applied}.</Notice>;
  const apply = (): unknown =>
    work.run(() => call("update.apply").then(() => leave("Melange is updated, and has started again.")));
  const button = (
    <Button primary icon={RotateCw} disabled={status.running || work.busy} onClick={apply}>
      {work.busy ? "Updating…" : "Restart to update"}
    </Button>
  );
  return (
    <>
      <Notice tone="info" action={button}>
        Melange {update.latest} is ready. {status.running && "Close the game first."}
      </Notice>
      <Problem of={work} resume="update" />
    </>
  );
}
