export type ImportReason =
  ("cancelled" | "network" | "hash" | "zip" | "recipe" | "vanilla") | ("space" | "write" | "occupied" | "internal");

export interface ImportProgress {
  readonly phase: "downloading" | "copying" | "verifying" | "reading" | "building" | "placing";
  /** Of the zip. */
  readonly bytes?: number;
  readonly total?: number;
  /** In maps. */
  readonly step?: number;
  readonly of?: number;
}

export interface ImportJob extends Omit<ImportProgress, "phase"> {
  readonly plugin: string;
  readonly phase: ImportProgress["phase"] | "done" | "error" | "cancelled";
  readonly reason?: ImportReason;
  /** How it ended, or what it waits for. */
  readonly message?: string;
}

export type ImportSource =
  { readonly kind: "download"; readonly id: string } | { readonly kind: "file"; readonly path: string };

export interface PickedZip {
  readonly path: string;
  readonly name: string;
  readonly size: number;
}

export interface Importer {
  readonly plugin: string;
  readonly name: string;
  /** False if its recipe cannot be used. `statusReason` says why, and the recipe's members are then empty. */
  readonly supported: boolean;
  readonly recipe: string;
  readonly recipeVersion: string;
  readonly format: number;
  readonly content: Readonly<Record<"title" | "publisher" | "termsUrl" | "credit", string>>;
  readonly sources: readonly (Readonly<Record<"id" | "name" | "host" | "fileName" | "sha256", string>> & {
    readonly size: number;
    /** Its zip is on this computer already. */
    readonly kept: boolean;
  })[];
  readonly expect: { readonly maps: number; readonly fromGame: number };
  readonly status: "none" | "imported" | "stale" | "damaged" | "unsupported" | "busy";
  readonly statusReason?: string;
  readonly imported?: {
    readonly recipeVersion: string;
    readonly fingerprint: string;
    readonly importedAt: string;
    readonly maps: number;
    /** By category. */
    readonly counts: Readonly<Record<string, number>>;
    readonly packs: readonly string[];
    readonly bytes: number;
  };
  /** `verified` if it is the zip of the last import. Its hash is checked again at each use. */
  readonly zip?: { readonly bytes: number; readonly verified: boolean };
  /** Why packs cannot change just now; else empty. */
  readonly gate: string;
  readonly job?: ImportJob;
}

export interface CataloguedMap {
  /** Its name in the zip, which stays the same from one import to the next. */
  readonly file: string;
  readonly stem: string;
  readonly pack: string;
  readonly title: string;
  readonly author: string;
  readonly group: string;
  readonly groupLabel: string;
  readonly category: string;
  readonly categoryLabel: string;
  readonly mode: string;
  readonly theme: string;
  readonly timeOfDay: string;
  readonly survivor: boolean;
  /** Whether there is a picture at `/import/previews/<plugin>/<stem>.png`. */
  readonly preview: boolean;
}

export interface ImportedPack {
  readonly id: string;
  readonly name: string;
  readonly levels: number;
  readonly categories: readonly string[];
  readonly enabled: boolean;
  /** Why it is not as its switch says; else empty. */
  readonly reason: string;
}

export interface ImportedMaps {
  readonly maps: readonly (CataloguedMap & { readonly hidden: boolean })[];
  readonly packs: readonly ImportedPack[];
}
