import { type TimeOfDay, timesOfDay } from "@melange/erg/model";
import type { TestState, TestStatus } from "@melange/runtime/api";
import { Play } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { oasis, useCanChange, useChannel, useLink } from "../../client/hooks.ts";
import { Button, Select } from "../../ui/controls.tsx";
import { Badge } from "../../ui/display.tsx";
import { useStore } from "../../ui/store.ts";
import { toast, toastError } from "../../ui/toasts.tsx";
import { optionsOf } from "./looks.ts";
import type { Project } from "./project.ts";

const starting: readonly TestState[] = ["registering", "registered", "armed", "starting"];

/** Saves the project and plays it in the game. */
export function TestRun({ project }: { project: Project }): ReactNode {
  const { timeOfDay } = useStore(project.map.shape).scene.databank;
  const [chosen, choose] = useState<TimeOfDay>();
  const [state, setState] = useState<TestState>("idle");
  /** The channel also tells of Tests that were started before this page opened. */
  const isOurs = useRef(false);
  const [isAsking, setAsking] = useState(false);
  const [canTest, canChange] = [useLink().welcome?.methods.includes("level.test"), useCanChange()];
  const tod = chosen ?? timesOfDay.find((time) => time === timeOfDay.toUpperCase()) ?? "DAY";
  const isStarting = canChange && (isAsking || starting.includes(state));

  useChannel("erg", undefined, (values) => {
    const status = values.findLast((value): value is TestStatus => "state" in value);
    if (!status) return;
    if (status.state === "failed" && isOurs.current) toast("error", `The Test did not start: ${status.detail}`);
    if (status.state === "failed" || status.state === "playing") isOurs.current = false;
    setState(status.state);
  });

  async function start(): Promise<void> {
    if (!canTest) {
      toast(
        "info",
        "A Test needs the game. Save and close this project, start the game, and press Ctrl+Shift+O in it.",
      );
      return;
    }
    setAsking(true);
    try {
      await project.save();
      for (const warning of project.scriptWarnings) toast("warning", warning);
      isOurs.current = true;
      await oasis.call("level.test", { project: project.id, tod });
    } catch (error) {
      isOurs.current = false;
      toastError(error);
    }
    setAsking(false);
  }

  return (
    <>
      <span role="status">
        {isStarting && <Badge tone="info">Starting…</Badge>}
        {!isStarting && canChange && state === "playing" && <Badge tone="good">Playing</Badge>}
      </span>
      <span className="joined">
        <Button icon={Play} disabled={!canChange || isStarting} onClick={start}>
          Test
        </Button>
        <Select label="Time of day for the Test" value={tod} options={optionsOf(timesOfDay)} onChange={choose} />
      </span>
    </>
  );
}
