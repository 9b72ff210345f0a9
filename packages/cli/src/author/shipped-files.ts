import type { ModFolder } from "@melange/thumper";
import { isTestFile, listFiles } from "./mod-folder.ts";

const forAuthors = /^(package(-lock)?\.json|[tj]sconfig\.json|pnpm-lock\.yaml|yarn\.lock|bun\.lockb?)$|\.d\.(ts|lua)$/i;
const leftBehind = /(^|\/)(thumbs\.db|desktop\.ini)$|~$|\.csh$/i;

/** What a player needs of a mod's folder: not its tests, types, tools or earlier zips. */
export function shippedFiles({ id, dir }: ModFolder): string[] {
  const isEarlierZip = (file: string): boolean =>
    file.endsWith(".zip") && file.split("/").at(-1)?.startsWith(`${id}-`) === true;
  return listFiles(dir).filter(
    (file) => !isTestFile(file) && !forAuthors.test(file) && !leftBehind.test(file) && !isEarlierZip(file),
  );
}
