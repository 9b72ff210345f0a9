import { createWriteStream } from "node:fs";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { ZipFile } from "yazl";
import { captureHeader, type Manifest } from "./format.ts";
import { encodePng } from "./png.ts";
import type { RawCapture, RawPicture } from "./raw.ts";
import type { Registry } from "./registry-format.ts";
import { callLines, type ReadSpool, survey } from "./timeline.ts";

/** Adds entries to a zip, and remembers their names. */
class Archive {
  readonly zip = new ZipFile();
  readonly files: string[] = [];

  stream(name: string, pieces: Iterable<string>): void {
    const stream = Readable.from(pieces, { objectMode: false });
    stream.on("error", (error) => this.zip.emit("error", error));
    this.zip.addReadStream(stream, name);
    this.files.push(name);
  }

  add(name: string, content: Buffer | string): string {
    this.zip.addBuffer(Buffer.from(content), name, { compress: !name.endsWith(".png") });
    this.files.push(name);
    return name;
  }

  json(name: string, content: object): void {
    this.add(name, `${JSON.stringify({ ...captureHeader, ...content }, undefined, 1)}\n`);
  }
}

function fill(archive: Archive, raw: RawCapture, registry: Registry, read: ReadSpool): void {
  const { options, droppedRecords, droppedPayloads, readbackMs, notes, scene, ...identity } = raw.summary;
  const addPicture = (name: string, picture: RawPicture): string =>
    archive.add(name, encodePng(picture, read(picture.pixels)));
  const { events, calls, draws, payloads } = survey(raw, read);

  archive.stream("calls.jsonl", callLines(raw, registry, read));
  archive.add("events.jsonl", events.map((event) => `${JSON.stringify(event)}\n`).join(""));
  for (const state of raw.states) archive.json(`state/${state.which}.json`, state);

  const programs = (options.shaders ? raw.programs : []).map(({ text, ...program }, n) => ({
    n,
    ...program,
    asm: text && archive.add(`programs/${n}.asm`, text),
  }));
  if (options.shaders) archive.json("programs/index.json", { programs });

  const textures = raw.textures.map(({ picture, skipped, ...texture }) => ({
    ...texture,
    file: picture ? addPicture(`textures/${texture.gl}.png`, picture) : "",
    skipped,
  }));
  if (options.textures) archive.json("textures/index.json", { textures });
  if (raw.frameImage) addPicture("frame.png", raw.frameImage);

  const manifest: Manifest = {
    ...identity,
    frames: raw.frames.map(({ frame }) => frame),
    scene,
    counts: {
      calls,
      draws,
      textures: textures.filter(({ file }) => file).length,
      programs: programs.length,
      programsWithAsm: programs.filter(({ asm }) => asm).length,
      payloads,
      events: events.length,
    },
    options,
    files: [...archive.files, "manifest.json"],
    ...{ droppedRecords, droppedPayloads, readbackMs, notes },
  };
  archive.json("manifest.json", manifest);
}

/** Decodes and packs a capture into the file `path`. */
export async function writeCapture(raw: RawCapture, registry: Registry, read: ReadSpool, path: string): Promise<void> {
  const archive = new Archive();
  const output = archive.zip.outputStream as Readable;
  archive.zip.on("error", (error) => output.destroy(error));
  fill(archive, raw, registry, read);
  archive.zip.end();
  await pipeline(output, createWriteStream(path, { flush: true }));
}
