import { readFileSync, rmSync, statSync } from "node:fs";
import { writeFileAtomic } from "@melange/core";
import { fetchBytes } from "@melange/core/transfer";
import { timestamp } from "@melange/thumper/mod-files";
import { makeStoreFolder, type Places, storePath } from "../disk/places.ts";
import { readRecords, writeRecords } from "../disk/records.ts";
import { explainError } from "../refusal.ts";
import type { Listing } from "./listing.ts";
import { maxListBytes, parseList } from "./parse.ts";

export interface LoadedList extends Listing {
  readonly fetchedAt: string;
  /** Its serial is lower than one seen before. */
  readonly rollback: boolean;
  /** For the log. */
  readonly skipped: readonly string[];
}

const isTracked = (url: string): boolean => !url.startsWith("file:");

function savedUrl(places: Places): string | undefined {
  try {
    return readFileSync(storePath(places, "index.url"), "utf8").trim();
  } catch {
    return undefined;
  }
}

/** The list as it was last fetched from this address. */
export function readSavedList(places: Places, url: string): LoadedList | undefined {
  try {
    const file = storePath(places, "index.json");
    const { size, mtime } = statSync(file);
    if (savedUrl(places) !== url || size > maxListBytes) return undefined;
    const listing = parseList(readFileSync(file), url);
    const rollback = isTracked(url) && listing.serial < readRecords(places).serialSeen;
    return { ...listing, fetchedAt: timestamp(mtime), rollback };
  } catch {
    return undefined;
  }
}

/** Fetches the list and, where the disk allows, saves it. */
export async function fetchList(places: Places, url: string, signal: AbortSignal): Promise<LoadedList> {
  const bytes = await fetchBytes(url, maxListBytes, { signal });
  const listing = parseList(bytes, url);
  let rollback = false;
  try {
    const records = readRecords(places);
    const before = savedUrl(places);
    const seen = (before ?? url) === url ? records.serialSeen : 0;
    const serialSeen = isTracked(url) ? Math.max(seen, listing.serial) : 0;
    rollback = listing.serial < serialSeen;
    makeStoreFolder(places);
    // In this order, no list is ever on disk under another's address.
    if (before !== url) rmSync(storePath(places, "index.json"), { force: true });
    if (serialSeen !== records.serialSeen) writeRecords(places, { ...records, serialSeen });
    if (before !== url) writeFileAtomic(storePath(places, "index.url"), url);
    writeFileAtomic(storePath(places, "index.json"), bytes);
  } catch (error) {
    listing.skipped.push(`The list was not saved: ${explainError(error)}`);
  }
  return { ...listing, fetchedAt: timestamp(), rollback };
}
