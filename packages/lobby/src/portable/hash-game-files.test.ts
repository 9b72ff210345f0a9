import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { hashGameFiles } from "./hash-game-files.ts";

const sha256 = (content: string | Buffer) => createHash("sha256").update(content).digest("hex");
const exeWith = (characteristics: number) => Buffer.alloc(128).fill(0x40, 0x3c, 0x3d).fill(characteristics, 86, 87);

function hash(files: Record<string, string | Buffer>, checked: string[]) {
  const gameFolder = mkdtempSync(join(tmpdir(), "melange Игры "));
  onTestFinished(() => rmSync(gameFolder, { recursive: true }));
  for (const [name, content] of Object.entries({ "game.exe": exeWith(2), ...files })) {
    mkdirSync(dirname(join(gameFolder, name)), { recursive: true });
    writeFileSync(join(gameFolder, name), content);
  }
  return hashGameFiles.run({ exe: join(gameFolder, "game.exe"), gameFolder, checked }, new AbortController().signal);
}

test("the data hash covers the checked files and Data2, sorted, but for languages", async () => {
  const files = {
    "Data/Z.xom": "z",
    "Data/_a.xom": "a",
    "Data/Unchecked.xom": "u",
    "Data/Language/English.xom": "e",
    "Data2/Maps/New.XOM": "n",
    "Data2/language/French.xom": "f",
  };
  const checked = ["Data\\Z.xom", "Data/Gone.xom", "Data/_a.xom", "Data\\Language\\English.xom"];
  const lines = [
    "melange-gid/1",
    `file=data/_a.xom ${sha256("a")}`,
    "file=data/gone.xom -",
    `file=data/z.xom ${sha256("z")}`,
    `file=data2/maps/new.xom ${sha256("n")}`,
    "",
  ];
  expect(await hash(files, checked)).toEqual({
    exe16: sha256(exeWith(2)).slice(0, 16),
    data16: sha256(lines.join("\n")).slice(0, 16),
    files: 4,
    missing: 1,
    data2: true,
    overlayFiles: 1,
  });
});

test("4 GB mode changes nothing, and a file called Data2 is no folder", async () => {
  expect(await hash({ "game.exe": exeWith(0x22), Data2: "" }, [])).toEqual(await hash({}, []));
});
