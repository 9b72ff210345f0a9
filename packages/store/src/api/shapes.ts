export type Kind = "client-only" | "content";
export type Phase = "idle" | "fetching" | "downloading" | "verifying" | "installing" | "removing" | "done" | "error";

/** Another plugin, and the versions of it that are meant. An empty range means any. */
export interface Relation {
  readonly id: string;
  readonly range: string;
}

export interface Permissions {
  readonly unsafe: boolean;
  readonly filesystem: "none" | "own-folder" | "own-folder-write";
}

/** The running job, or the last one. */
export interface StoreJob {
  readonly phase: Phase;
  readonly id: string;
  readonly version: string;
  readonly bytes: number;
  readonly total: number;
  /** A sentence for the player. */
  readonly message: string;
}

export interface StoreStatus {
  /** False if `IndexUrl` is refused; `error` then says why. */
  readonly enabled: boolean;
  readonly indexUrl: string;
  readonly customIndex: boolean;
  readonly fetchedAt: string;
  /** The list is the saved one, because the last fetch failed. */
  readonly offline: boolean;
  readonly serial: number;
  readonly plugins: number;
  readonly categories: readonly string[];
  readonly showIncompatible: boolean;
  readonly job: StoreJob;
  /** Why nothing can be changed just now; else empty. */
  readonly gate: string;
  readonly fetching: boolean;
  readonly haveIndex: boolean;
  /** The list is older than one seen before. */
  readonly rollback: boolean;
  readonly busy: boolean;
  readonly error: string;
  /** The plugins whose change waits for the next launch. */
  readonly pending: readonly string[];
  /** What the player should know about the list, a sentence each. */
  readonly notices: readonly string[];
  /** Grows whenever `store.list` or `store.details` may answer differently. */
  readonly revision: number;
}

export type StoreProgress = StoreJob &
  Pick<StoreStatus, "pending" | "fetching" | "busy" | "gate" | "serial" | "revision"> & {
    /** How many screenshots have become ready. */
    readonly shots: number;
  };

export interface StoreItem {
  readonly id: string;
  readonly name: string;
  readonly authors: readonly string[];
  readonly description: string;
  readonly categories: readonly string[];
  readonly licence: string;
  /** These four are of the version on offer or, with none, of the newest. */
  readonly latest: string;
  readonly kind: Kind;
  readonly unsafe: boolean;
  readonly size: number;
  /** Whether a version is on offer. */
  readonly compatible: boolean;
  readonly installed: {
    readonly version: string;
    /** It came from the list. */
    readonly managed: boolean;
    /** As the Mods pages have it. */
    readonly state: string;
    readonly enabled: boolean;
  } | null;
  readonly state: "available" | "incompatible" | "manual" | "installed" | "update" | "yanked" | "pending";
  readonly action: "install" | "update" | "remove" | "none";
  readonly canRemove: boolean;
  /** What there is to say about the state; often empty. */
  readonly reason: string;
  /** Why its last job failed; else empty. */
  readonly error: string;
}

export interface StorePlan {
  /** What would be installed, dependencies first. */
  readonly plan: readonly { readonly id: string; readonly version: string }[];
  readonly planError: string;
  /** What the player must agree to before anything is downloaded, a sentence each. */
  readonly cautions: readonly string[];
}

export interface StoreDetails extends StoreItem, StorePlan {
  readonly homepage: string;
  readonly permissions: Permissions;
  /** Whether every player of a match needs it. */
  readonly content: boolean;
  readonly dependencies: readonly Relation[];
  readonly conflicts: readonly Relation[];
  /** What an importer downloads when it is run. */
  readonly imports: readonly { title: string; publisher: string; host: string; size: number }[];
  readonly screenshots: readonly { n: number; caption: string; ready: boolean; error: string }[];
  readonly versions: readonly {
    readonly version: string;
    readonly released: string;
    readonly melange: string;
    readonly size: number;
    readonly changelog: string;
    readonly yanked: boolean;
    readonly compatible: boolean;
  }[];
  /** The installed mods that need it. */
  readonly dependants: readonly string[];
  /** The mods that are on and cannot be on together with it. */
  readonly conflictsEnabled: readonly string[];
}
