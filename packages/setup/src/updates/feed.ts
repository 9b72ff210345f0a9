import { fetchBytes, resolveUrl, TransferError } from "@melange/core/transfer";
import gt from "semver/functions/gt.js";
import { parseJson } from "../files.ts";
import { manifestSchema, type UpdateManifest } from "../release.ts";

const maxManifestBytes = 64 * 1024;
export const maxZipBytes = 256 * 2 ** 20;

/** The feed's release if it is newer, with its addresses made whole. Throws a `TransferError`. */
export async function findUpdate(
  feed: string,
  current: string,
  signal?: AbortSignal,
): Promise<UpdateManifest | undefined> {
  const url = resolveUrl(feed);
  if (!url) throw new TransferError("network", "[Update] Feed is not an https address");
  const bytes = await fetchBytes(url, maxManifestBytes, { signal });
  let manifest: UpdateManifest;
  try {
    manifest = parseJson(manifestSchema, bytes);
    if (!gt(manifest.version, current)) return undefined;
  } catch {
    throw new TransferError("network", "the feed is not a Melange update manifest");
  }
  const zip = resolveUrl(manifest.zip, url);
  if (!zip) throw new TransferError("network", "the feed names a zip that is not at an https address");
  if (manifest.size > maxZipBytes) throw new TransferError("size", `the release is over ${maxZipBytes / 2 ** 20} MB`);
  const notes = manifest.notes && resolveUrl(manifest.notes, url);
  return { ...manifest, zip, notes: notes?.startsWith("http") ? notes : undefined };
}
