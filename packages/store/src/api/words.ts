// What the overlay, the web panel and the command line call things. A browser loads this too.
import type { Relation, StoreDetails, StoreItem } from "./shapes.ts";

export type Tone = "muted" | "accent" | "good" | "warning" | "error";

export const stateWords: Readonly<Record<StoreItem["state"], readonly [word: string, tone: Tone]>> = {
  available: ["", "muted"],
  incompatible: ["Not compatible", "muted"],
  manual: ["Installed manually", "muted"],
  installed: ["Installed", "good"],
  update: ["Update", "accent"],
  yanked: ["Withdrawn", "error"],
  pending: ["Applies at the next launch", "warning"],
};

export const privacyText =
  "The Store goes online only for the list, a plugin's screenshots and its zip. It sends nothing about you or your game.";

export function sizeText(bytes: number): string {
  return bytes < 2 ** 20 ? `${Math.ceil(bytes / 1024)} KB` : `${(bytes / 2 ** 20).toFixed(1)} MB`;
}

/** The label of the button that installs the version on offer, if there is to be one. */
export function installLabel({ action, state, latest }: StoreItem): string | undefined {
  if (action === "update") return `Update to ${latest}`;
  if (action !== "install") return undefined;
  return state === "manual" ? `Replace with ${latest}` : "Install";
}

export function bylineOf({ installed, latest, authors, size }: StoreItem): string {
  const by = authors.length > 0 && `by ${authors.join(", ")}`;
  return [installed?.version ?? latest, by, size > 0 && sizeText(size)].filter(Boolean).join(" · ");
}

const relations = (all: readonly Relation[]): string => all.map(({ id, range }) => `${id} ${range}`.trim()).join(", ");

/** By label, without those that are empty. */
export function factsOf(details: StoreDetails): [label: string, text: string][] {
  const { id, content, permissions, dependencies, conflicts, dependants, plan, imports, licence, categories } = details;
  const files = {
    none: "",
    "own-folder": "Reads its own folder",
    "own-folder-write": "Reads and writes its own folder",
  };
  const access = [permissions.unsafe && "Deep Desert, if you allow it", files[permissions.filesystem]];
  return Object.entries({
    Kind: content ? "Changes the match: online, every player needs it" : "Only on your PC",
    Access: access.filter(Boolean).join("; ") || "Sandboxed",
    Needs: relations(dependencies),
    "Also installs": plan.flatMap((step) => (step.id === id ? [] : `${step.id} ${step.version}`)).join(", "),
    "Needed by": dependants.join(", "),
    "Not with": relations(conflicts),
    "Can import": imports.map(({ title, host, size }) => `${title} (${sizeText(size)} from ${host})`).join(", "),
    Categories: categories.join(", "),
    Licence: licence,
  }).filter(([, text]) => text !== "");
}

/** Whether "Install this version" makes sense for it. */
export function canPick({ installed, state }: StoreItem, release: StoreDetails["versions"][number]): boolean {
  const isPresent = installed?.managed && installed.version === release.version;
  return release.compatible && !release.yanked && state !== "pending" && !isPresent;
}
