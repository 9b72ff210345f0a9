// The files that are published. The same build and date give the same bytes.
import * as fs from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { renameOnceScanned, version } from "@melange/core";
import { describeUpdate } from "@melange/setup/release";
import { ZipFile } from "yazl";
import { linuxNodeFolder, listFiles, stageRelease } from "./stage.ts";

interface Entry {
  readonly name: string;
  readonly source: string;
  readonly executable?: boolean;
}

/** A zip's times are local, so this is the same everywhere. At noon, since summer time skips some hours of the night. */
function zoneless(date: Date): Date {
  return new Date(
    date.getUTCFullYear(),
    date.getUTCMonth(),
    date.getUTCDate(),
    12,
    date.getUTCMinutes(),
    date.getUTCSeconds(),
  );
}

async function writeZip(path: string, entries: readonly Entry[], date: Date): Promise<void> {
  const zip = new ZipFile();
  for (const { name, source, executable } of entries) {
    zip.addFile(source, name, {
      mtime: zoneless(date),
      forceDosTimestamp: true,
      mode: executable ? 0o100755 : 0o100644,
    });
  }
  zip.end();
  const output = fs.createWriteStream(path);
  zip.on("error", (error) => output.destroy(error));
  await pipeline(zip.outputStream, output);
}

function linuxEntries(release: readonly Entry[], root: string, top: string): Entry[] {
  const notes = join(root, "tools", "release");
  return [
    { name: "INSTALL.txt", source: join(notes, "INSTALL-linux.txt") },
    ...["melange", "xomtool"].map((name) => ({ name, source: join(notes, "start.sh"), executable: true })),
    ...release.map(({ name, source }) => ({ name: `release/${name}`, source })),
    { name: "release/linux/melange.cjs", source: join(root, "dist", "cli", "melange.cjs") },
    { name: "release/linux/node", source: join(linuxNodeFolder(root), "bin", "node"), executable: true },
  ].map((entry) => ({ ...entry, name: `${top}/${entry.name}` }));
}

/** Gives the paths of what it wrote. Nothing in `out` is replaced until all is made. */
export async function writeArchives(out: string, root: string, date: Date): Promise<string[]> {
  fs.mkdirSync(out, { recursive: true });
  const scratch = fs.mkdtempSync(join(out, ".unfinished-"));
  const stem = `melange-${version}`;
  const names = [`${stem}.zip`, `${stem}-linux.zip`, `${stem}.json`] as const;
  const [windows, linux, manifest] = names;
  try {
    const stage = join(scratch, "release");
    stageRelease(stage, root);
    const release = listFiles(stage).map((name) => ({ name, source: join(stage, name) }));
    await Promise.all([
      writeZip(join(scratch, windows), release, date),
      writeZip(join(scratch, linux), linuxEntries(release, root, `${stem}-linux`), date),
    ]);
    fs.writeFileSync(
      join(scratch, manifest),
      describeUpdate(version, windows, fs.readFileSync(join(scratch, windows))),
    );
    for (const name of names) renameOnceScanned(join(scratch, name), join(out, name));
    return names.map((name) => join(out, name));
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}
