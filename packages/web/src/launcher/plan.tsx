import type { PlanRequest, PlanStep } from "@melange/setup/methods";
import { type ReactNode, useState } from "react";
import { Button } from "../ui/controls.tsx";
import { Badge, Notice, Pending, type Tone } from "../ui/display.tsx";
import { afterChange, call, useAnswer } from "./client.ts";
import { Tick } from "./parts.tsx";
import { Problem, SetupProgress, type Work } from "./work.tsx";

const operations: Record<PlanStep["op"], [Tone, string]> = {
  add: ["good", "Add"],
  replace: ["info", "Replace"],
  remove: ["warning", "Remove"],
  keep: ["muted", "Keep"],
};

const choices = {
  replaceLoader: "Replace the dinput8.dll that is there. It goes to the backup.",
  allowDowngrade: "Go back to this older version.",
  removeData: "Also remove my settings and plugins. They go to the backup.",
};

interface PlanProps {
  readonly action: PlanRequest["action"];
  readonly confirm: string;
  readonly work: Work;
  readonly cancel: ReactNode;
  onDone(): void;
}

/** Shows what an action would change, asks what there is to ask, and carries it out. */
export function PlanView({ action, confirm, work, cancel, onDone }: PlanProps): ReactNode {
  const [given, setGiven] = useState<Partial<Record<keyof typeof choices, boolean>>>({});
  const request = { action, ...given };
  const loaded = useAnswer("setup.plan", request);
  const [last, setLast] = useState(loaded.value);
  if (loaded.value && loaded.value !== last) setLast(loaded.value);
  if (work.busy) return <SetupProgress />;
  if (!last) return <Pending what="the list of changes" of={loaded} />;

  const { planId, steps, needsChoice, refused } = last;
  const asked = {
    replaceLoader: needsChoice === "loader",
    allowDowngrade: needsChoice === "downgrade",
    removeData: action === "uninstall",
  };
  const questions = (Object.keys(choices) as (keyof typeof choices)[]).filter((name) => asked[name] || name in given);
  async function apply(): Promise<void> {
    try {
      await call("setup.apply", { ...request, planId });
    } catch (error) {
      await loaded.reload();
      throw error;
    }
    await afterChange();
    onDone();
  }

  return (
    <>
      {steps.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll only what has the focus.
        <ul className="steps card" aria-label="Changes" tabIndex={0}>
          {steps.map(({ op, path, detail }) => (
            <li key={`${op} ${path}`}>
              <Badge tone={operations[op][0]}>{operations[op][1]}</Badge>
              <span className="path">{path}</span>
              <span className="muted">{detail}</span>
            </li>
          ))}
        </ul>
      )}
      {refused && (
        <Notice tone="warning" action={!needsChoice && <Button onClick={loaded.reload}>Check again</Button>}>
          {refused}
        </Notice>
      )}
      {questions.map((name) => (
        <Tick key={name} value={given[name] ?? false} onChange={(on) => setGiven({ ...given, [name]: on })}>
          {choices[name]}
        </Tick>
      ))}
      <Problem of={work} resume={action} />
      <div className="actions">
        {cancel}
        <Button
          primary
          autoFocus={action !== "uninstall"}
          disabled={!loaded.value || Boolean(refused || needsChoice)}
          onClick={() => work.run(apply)}
        >
          {confirm}
        </Button>
      </div>
    </>
  );
}
