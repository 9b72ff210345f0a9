import type { ImportJob } from "@melange/runtime/api";
import type { ReactNode } from "react";
import { oasis, useLink } from "../../client/hooks.ts";
import { Button } from "../../ui/controls.tsx";
import { Notice } from "../../ui/display.tsx";
import { bytes } from "../../ui/format.ts";
import { Meter } from "../../ui/meter.tsx";
import { toastError } from "../../ui/toasts.tsx";

const doing = {
  downloading: "Downloading",
  copying: "Copying the zip",
  verifying: "Checking the zip",
  reading: "Reading the zip",
  building: "Making the packs",
  placing: "Putting the packs in place",
};
const tones = { done: "good", error: "error", cancelled: "info" } as const;

export function JobNotice({ job }: { job: ImportJob }): ReactNode {
  const { plugin, phase, message, total, of } = job;
  const isInGame = useLink().welcome?.server !== "standalone";
  if (phase === "done" || phase === "error" || phase === "cancelled") {
    return (
      <Notice tone={tones[phase]}>
        {message}
        {phase === "done" && isInGame && " To play them online, restart the game first."}
      </Notice>
    );
  }
  const done = job.bytes ?? job.step ?? 0;
  const figure = total ? `: ${bytes(done)} of ${bytes(total)}` : of ? `: map ${done} of ${of}` : "…";
  const cancel = <Button onClick={() => oasis.call("import.cancel", { plugin }).catch(toastError)}>Cancel</Button>;
  return (
    <div className="import-job">
      <Notice tone="info" action={(phase !== "placing" || message) && cancel}>
        {message ?? doing[phase] + figure}
        <Meter share={phase === "placing" ? 1 : done / (total ?? of ?? 1)} />
      </Notice>
    </div>
  );
}
