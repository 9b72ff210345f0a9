// Unsaved edits are kept twice. The browser's copy is written even as the page closes or when the game has crashed, but
// it belongs to one port; the project's copy is there after the launcher restarts, or from another Oasis.
import type { Patch } from "@melange/erg/model";
import { oasis } from "../../client/hooks.ts";

export interface Draft {
  /** Of the save that it continues. */
  readonly revision: string;
  readonly time: number;
  readonly patch: Patch;
  readonly script: string;
}

const keyOf = (project: string): string => `erg.draft.${project}`;

function parse(text: string | null): Draft[] {
  try {
    const draft = JSON.parse(text || "null");
    return typeof draft?.time === "number" && typeof draft.script === "string" ? [draft] : [];
  } catch {
    return [];
  }
}

/** The newer of the two. */
export async function readDraft(project: string): Promise<Draft | undefined> {
  const kept = await oasis.call("level.draft.get", { project }).catch(() => ({ text: "" }));
  return [...parse(kept.text), ...parse(localStorage.getItem(keyOf(project)))].sort((a, b) => b.time - a.time)[0];
}

/** Without a draft, it removes both copies. Says whether either was written: each has a limit on size. */
export async function writeDraft(project: string, draft?: Draft): Promise<boolean> {
  const text = draft ? JSON.stringify(draft) : "";
  const inBrowser = async (): Promise<void> =>
    draft ? localStorage.setItem(keyOf(project), text) : localStorage.removeItem(keyOf(project));
  const outcomes = await Promise.allSettled([inBrowser(), oasis.call("level.draft.put", { project, text })]);
  return outcomes.some(({ status }) => status === "fulfilled");
}
