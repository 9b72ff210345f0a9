import type { Manifest } from "@melange/thumper";
import type { Kind, Permissions, Relation, StoreDetails } from "../api/shapes.ts";

/** One version of a plugin. */
export interface Release {
  readonly version: string;
  readonly released: string;
  readonly melange: string;
  readonly kind: Kind;
  readonly permissions: Permissions;
  readonly dependencies: readonly Relation[];
  readonly conflicts: readonly Relation[];
  /** Absolute. */
  readonly url: string;
  readonly sha256: string;
  readonly size: number;
  readonly unpackedSize: number;
  readonly changelog: string;
  readonly yanked: boolean;
}

export interface Screenshot {
  readonly url: string;
  readonly sha256: string;
  readonly size: number;
  readonly caption: string;
}

export interface Plugin {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly authors: readonly string[];
  readonly homepage: string;
  readonly licence: string;
  readonly categories: readonly string[];
  readonly gameBuilds: readonly string[];
  readonly screenshots: readonly Screenshot[];
  readonly imports: StoreDetails["imports"];
  /** Newest first, and at least one. */
  readonly versions: readonly Release[];
}

export interface Recommendation {
  readonly id: string;
  readonly why: string;
  readonly settings: Readonly<Record<string, string | number | boolean>>;
}

/** `index.json`, without what is wrong in it. */
export interface Listing {
  readonly serial: number;
  /** By id. */
  readonly plugins: readonly Plugin[];
  readonly recommended: readonly Recommendation[] | undefined;
}

/** The kind that a list gives a plugin. Deep Desert can change a match, so it counts as content. */
export const effectiveKind = ({ kind, permissions }: Manifest): Kind => (permissions.unsafe ? "content" : kind);

export const shotFile = ({ url, sha256 }: Screenshot): string => `${sha256}.${/\.png$/i.test(url) ? "png" : "jpg"}`;
