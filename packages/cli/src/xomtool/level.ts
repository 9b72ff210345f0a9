import { existsSync, mkdirSync, readdirSync, realpathSync } from "node:fs";
import { basename, dirname, extname, join, resolve, sep } from "node:path";
import { writeFileAtomic } from "@melange/core/files";
import {
  blobBytes,
  checkPatch,
  diffLevels,
  formatPatch,
  formatScene,
  type Level,
  LevelError,
  levelOf,
  parsePatch,
  parseScene,
  readSurround,
} from "@melange/erg/model";
import { buildLevel, Install, type Listing, type Pack, unpackLevel, writeFiles } from "@melange/erg/portable";
import { BadInput, Refused } from "@melange/sieve";
import { locate } from "@melange/thumper/mod-files";
import { Failure } from "../failure.ts";
import { type Flags, printLines, required, type XomCommand } from "./command.ts";
import { readBytes, readText, save, writing } from "./files.ts";

function failingAs<Result>(Kind: typeof BadInput, prefix: string, body: () => Result): Result {
  try {
    return body();
  } catch (error) {
    throw error instanceof LevelError ? new Kind(prefix + error.message) : error;
  }
}

function emit({ out }: Flags, text: string, ...inputs: (string | undefined)[]): void {
  if (out) save(out, text, ...inputs);
  else process.stdout.write(text);
}

/** A level inside an install is listed as its registry has it, so that a patch made from the scene finds its base. */
function listingOf(root: string, stem: string, key: string | undefined): Listing {
  const isInstall = /^data$/i.test(basename(root)) && locate({ dir: root }, "Tweak/SCRIPTS.XOM");
  const entries = (isInstall ? new Install(dirname(root)).gameLevels : []).filter((level) =>
    key ? level.key === key : level.stem.toLowerCase() === stem.toLowerCase(),
  );
  const entry = entries.find(({ registry }) => registry?.levelType === 0) ?? entries[0];
  const source = /[/\\]assets[/\\]levels$/i.test(root) ? "pack" : "game";
  return { key: key ?? `Multi.${stem}`, title: stem, source, ...entry, stem };
}

const unpack: XomCommand = {
  usage: ["level unpack <xan> [--xom <file>] [--hmp <file>] [--key <Multi.X>] [-o <json>] [--blobs <folder>]"],
  operands: 1,
  flags: ["xom", "hmp", "key", "out", "blobs"],
  run({ operands: [path = ""], flags }) {
    const xan = readBytes(path);
    const [stem, maps] = [basename(path, extname(path)), dirname(resolve(path))];
    const xom = flags.xom ?? locate({ dir: dirname(maps) }, `${stem}.XOM`) ?? join(dirname(maps), `${stem}.XOM`);
    const hmp = flags.hmp ?? locate({ dir: maps }, `${stem}.hmp`);
    const bytes = { xan, xom: readBytes(xom), hmp: hmp ? readBytes(hmp) : undefined };
    const level = failingAs(BadInput, "", () => unpackLevel(listingOf(dirname(maps), stem, flags.key), bytes));
    const { scene } = level;
    const { blobs: folder } = flags;
    if (folder) {
      writing(folder, () => {
        mkdirSync(folder, { recursive: true });
        for (const blob of scene.blobs) writeFileAtomic(join(folder, `${blob.ref}.bin`), blobBytes(level, blob));
        if (bytes.hmp) writeFileAtomic(join(folder, "surround.hmp"), bytes.hmp);
      });
    }
    emit(flags, formatScene(scene), path, xom, hmp);
    console.error(`${scene.frames.length} frames, ${scene.details.length} details, ${scene.blobs.length} blobs`);
  },
};

async function packsIn(gameFolder: string): Promise<Pack[]> {
  const { readModFolder } = await import("@melange/thumper");
  const folder = locate({ dir: gameFolder }, "Mods");
  return (folder ? readdirSync(folder).sort() : []).flatMap((name) => {
    const mod = readModFolder(join(folder ?? "", name));
    return mod ? { id: mod.id, dir: mod.dir, levels: mod.manifest.levels } : [];
  });
}

/** With links followed as far as the path exists. */
function truePath(path: string): string {
  return existsSync(path) || dirname(path) === path
    ? realpathSync.native(path)
    : join(truePath(dirname(path)), basename(path));
}

const build: XomCommand = {
  usage: ["level build --patch <json> --game <folder> --out <folder> [--stem <name>]"],
  operands: 0,
  flags: ["patch", "game", "out", "stem"],
  async run({ flags }) {
    const [path, game, out] = [required(flags, "patch"), required(flags, "game"), required(flags, "out")];
    const read = failingAs(BadInput, `${path}: `, () => parsePatch(readText(path)));
    const patch = failingAs(Failure, "--", () => checkPatch({ ...read, stem: flags.stem ?? read.stem }));
    const install = new Install(game, patch.base.source === "pack" ? await packsIn(game) : []);
    const inside = (folder: string): string => (truePath(resolve(folder)) + sep).toLowerCase();
    if (inside(out).startsWith(inside(install.data)))
      throw new Refused(`${out} is in the game's Data folder. Choose another`);
    const { files, stale } = failingAs(BadInput, `${path}: `, () => {
      const { base, edited } = install.open(patch);
      if (patch.base.source === "pack" && base.scene.base.file === patch.stem)
        throw new Refused(`${patch.stem} is the base's own name. Choose another --stem`);
      return buildLevel(base, edited);
    });
    writing(out, () => failingAs(Refused, "", () => writeFiles(out, files, stale)));
    printLines([...files].map(([name, data]) => `${join(out, name)} (${data.length} bytes)`));
  },
};

function readLevel(path: string, folder: string | undefined): Level {
  return failingAs(BadInput, `${path}: `, () => {
    const scene = parseScene(readText(path));
    if (!folder) return { scene, voxels: new Map(), heightMaps: new Map(), surround: undefined };
    const hmp = scene.hmp.mode !== "paint" && locate({ dir: folder }, "surround.hmp");
    const level = levelOf(scene, ({ ref }) => readBytes(join(folder, `${ref}.bin`)));
    return hmp ? { ...level, surround: readSurround(readBytes(hmp)) } : level;
  });
}

const diff: XomCommand = {
  usage: ["level diff <a.json> <b.json> [-o <json>] [--blobs <a's folder> --edited-blobs <b's folder>]"],
  operands: 2,
  flags: ["out", "blobs", "edited-blobs"],
  run({ operands: [a = "", b = ""], flags }) {
    if (!flags.blobs !== !flags["edited-blobs"]) throw new Failure("--blobs and --edited-blobs go together.");
    const [base, edited] = [readLevel(a, flags.blobs), readLevel(b, flags["edited-blobs"])];
    // A scene that was not renamed has the game's own stem, which no patch may have.
    const { stem } = edited.scene;
    if (stem === base.scene.stem) edited.scene.stem = `${stem.toLowerCase().replace(/\W/g, "_").slice(0, 43)}_edit`;
    emit(
      flags,
      failingAs(BadInput, `${b}: `, () => formatPatch(diffLevels(base, edited))),
      a,
      b,
    );
  },
};

export const levelCommands = { "level unpack": unpack, "level build": build, "level diff": diff };
