import { apiLevel } from "@melange/core";
import { isProgram, quoted, SafeZip, TransferError, type ZipEntry } from "@melange/core/transfer";
import { type Manifest, meets, parseJson, parseManifest } from "@melange/thumper/mod-files";
import { effectiveKind, type Release } from "../list/listing.ts";

export const pluginLimits = { maxEntries: 2000, maxEntryBytes: 32 * 2 ** 20, maxTotalBytes: 256 * 2 ** 20 } as const;

const [maxPathBytes, maxSegments, maxManifestBytes] = [180, 8, 2 ** 20];
const reservedName = /^(thumper-state\.json|storage\.json|melange\.ini)$/i;
const programEnding = /\.(exe|dll|asi|sys|scr|com|bat|cmd|ps1|psm1|vbs|wsf|hta|msi|jar|lnk|reg)$/i;

const refusal = (message: string): TransferError => new TransferError("zip", message);

/** Why a plugin may not hold this path, which starts with its id. Worded to follow the path. */
export function whyNotInPlugin({ path, isFolder }: Pick<ZipEntry, "path" | "isFolder">): string | undefined {
  const segments = path.split("/");
  if (!/^[\w. /-]+$/.test(path)) return "has a character other than A-Z, a-z, 0-9, space and . _ -";
  if (path.length > maxPathBytes) return `has a path of over ${maxPathBytes} bytes`;
  if (segments.length > maxSegments) return `is more than ${maxSegments} levels deep`;
  if (segments.some((name) => name.startsWith("."))) return "is hidden: a name starts with a dot";
  if (segments.some((name) => reservedName.test(name))) return "has the name of one of Melange's own files";
  if (segments[1]?.toLowerCase() === "user") return "is in the user folder, which is the player's";
  return !isFolder && programEnding.test(path) ? "is a program or a script for Windows" : undefined;
}

function checkPaths(entries: readonly ZipEntry[], top: string): void {
  for (const entry of entries) {
    const isInside = entry.path.startsWith(`${top}/`) || (entry.path === top && entry.isFolder);
    const why = isInside ? whyNotInPlugin(entry) : `is outside the plugin's folder, ${quoted(top)}`;
    if (why) throw refusal(`${quoted(entry.path)} ${why}`);
  }
}

async function readManifest(zip: SafeZip, top: string): Promise<Manifest> {
  const entry = zip.entries.find(({ path, isFolder }) => !isFolder && path.toLowerCase() === `${top}/spice.json`);
  if (!entry) throw refusal(`it has no ${quoted(`${top}/spice.json`)}`);
  if (entry.size > maxManifestBytes) throw refusal("its spice.json is larger than 1 MB");
  const json = parseJson(new TextDecoder().decode(await zip.read(entry)));
  const parsed = "mistake" in json ? { ...json, gist: { range: "" } } : parseManifest(json.value);
  const range = "mistake" in parsed ? (parsed.gist.range ?? "") : parsed.manifest.melange.range;
  if (!meets(apiLevel, range)) throw refusal(`it needs Melange ${range}, and this one counts as ${apiLevel}`);
  if ("mistake" in parsed) throw refusal(`its spice.json cannot be used: ${parsed.mistake}`);
  return parsed.manifest;
}

function checkScripts({ id, entry }: Manifest, entries: readonly ZipEntry[]): void {
  for (const script of [entry.client, entry.sim]) {
    const wanted = `${id}/${script?.replaceAll("\\", "/").replace(/^\.\//, "")}`.toLowerCase();
    if (script === undefined || entries.some(({ path, isFolder }) => !isFolder && path.toLowerCase() === wanted))
      continue;
    throw refusal(`its spice.json names the script ${quoted(script)}, which is not there`);
  }
}

function checkListing(manifest: Manifest, { version, kind, permissions }: Release): void {
  for (const [name, own, listed] of [
    ["version", manifest.version, version],
    ["permissions.unsafe", manifest.permissions.unsafe, permissions.unsafe],
    ["permissions.filesystem", manifest.permissions.filesystem, permissions.filesystem],
    ["kind", effectiveKind(manifest), kind],
  ]) {
    if (own !== listed) throw refusal(`its ${name} is ${own}, where the list says ${listed}`);
  }
}

/**
 * Makes every check of a plugin's zip, and writes nothing. With `listed`, the zip must also be what the list says.
 * Throws a `TransferError`. The caller disposes of the zip.
 */
export async function openPluginZip(
  path: string,
  listed?: Release & { readonly id: string },
  signal?: AbortSignal,
): Promise<{ zip: SafeZip; manifest: Manifest }> {
  const zip = await SafeZip.open(path, { ...pluginLimits, ...(listed && { maxTotalBytes: listed.unpackedSize }) });
  try {
    const { entries } = zip;
    if (entries.length === 0) throw refusal("it is empty");
    if (entries.some((entry) => /^spice\.json$/i.test(entry.path))) {
      throw refusal("its spice.json is not in a folder. Zip the plugin's folder, not the files in it");
    }
    const top = listed?.id ?? (entries[0]?.path.split("/")[0] as string);
    checkPaths(entries, top);
    const manifest = await readManifest(zip, top.toLowerCase());
    if (manifest.id !== top)
      throw refusal(`its spice.json has the id "${manifest.id}", and its folder is ${quoted(top)}`);
    if (listed) checkListing(manifest, listed);
    checkScripts(manifest, entries);
    for (const entry of entries.filter(({ isFolder }) => !isFolder)) {
      signal?.throwIfAborted();
      if (isProgram(await zip.read(entry))) throw refusal(`${quoted(entry.path)} is a program`);
    }
    return { zip, manifest };
  } catch (error) {
    zip[Symbol.dispose]();
    throw error;
  }
}
