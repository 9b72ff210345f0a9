// Unsaved edits are kept in the project's folder, where they are found after the launcher restarts or from another Oasis.
// Until the server has them they are in the browser too, which works as the page closes or after the game has crashed.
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
  // Left behind, the browser's copy would come back after a save from another Oasis.
  if (outcomes[1].status === "fulfilled" && localStorage.getItem(keyOf(project)) === text)
    localStorage.removeItem(keyOf(project));
  return outcomes.some(({ status }) => status === "fulfilled");
}
