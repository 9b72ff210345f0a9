import type { StoreItem } from "@melange/runtime/api";
import { installLabel, stateWords } from "@melange/store/words";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { oasis } from "../../client/hooks.ts";
import { Button } from "../../ui/controls.tsx";
import { Badge } from "../../ui/display.tsx";
import { toastError } from "../../ui/toasts.tsx";
import type { Question } from "./questions.tsx";

export interface Acting {
  /** Nothing can be changed just now. */
  readonly locked: boolean;
  ask(question: Question): void;
}

/** Asks first if there is anything to agree to. */
export async function install({ id, name }: StoreItem, version: string, ask: Acting["ask"]): Promise<void> {
  try {
    const { cautions } = await oasis.call("store.plan", { id, version });
    if (cautions.length > 0) ask({ kind: "install", id, name, version, cautions });
    else await oasis.call("store.install", { id, version });
  } catch (error) {
    toastError(error);
  }
}

export function Badges({ item }: { item: StoreItem }): ReactNode {
  const [word, tone] = stateWords[item.state];
  return (
    <>
      {word && <Badge tone={tone}>{word}</Badge>}
      {item.error && <Badge tone="error">Failed</Badge>}
      {item.kind === "content" && <Badge tone="violet">Changes the match</Badge>}
      {item.unsafe && <Badge tone="warning">Deep Desert</Badge>}
    </>
  );
}

export function InstallButton({ item, locked, ask }: Acting & { item: StoreItem }): ReactNode {
  const label = installLabel(item);
  if (!label) return null;
  return (
    <Button primary icon={Download} disabled={locked} onClick={() => install(item, item.latest, ask)}>
      {label}
    </Button>
  );
}
