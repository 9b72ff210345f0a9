import { crc32 } from "node:zlib";
import { dataFiles } from "../data-files.ts";
import { bytes, type Site } from "../image/site.ts";

const entryCount = 89;
const firstCrc = 0xed888fb8;

const shipped = Object.entries(dataFiles).map(([path, text]) => ({ path, crc: crc32(text) }));
// Readers know the table by its length and its first CRC, so files that do not exist make up the rest.
const absent = (index: number): { path: string; crc: number } => ({
  path: `Data/Bundles/Absent${index}.xom`,
  crc: firstCrc,
});
const entries = [absent(0), ...shipped];
while (entries.length < entryCount) entries.push(absent(entries.length));

export const fileCheckSites: readonly Site[] = [
  {
    name: "checked_files",
    at: 0x922508,
    asm: `${entries.map(({ crc }, index) => `.long checked_path_${index}, ${crc}`).join("\n")}\n.long 0, 0`,
    elsewhere: entries.map(({ path }, index) => `checked_path_${index}: .asciz "${path}"`).join("\n"),
  },
  {
    name: "engine_crc_passes",
    at: 0x635610,
    asm: `
      mov eax, [esp + 4]; cmp eax, [esp + 8]
      ${bytes("75 4d")} # 0x635618: jne engine_crc_fails
      mov al, 1; ret`,
  },
  { name: "engine_crc_fails", at: 0x635667, asm: "xor eax, eax; ret" },
];
