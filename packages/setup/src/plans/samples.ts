import { digestOfFiles } from "../files.ts";
import type { ReleaseList } from "../release.ts";

/** The digest of each sample mod as it was shipped, by its folder. */
export function samplesOf(list: ReleaseList | undefined): Map<string, string> {
  const files = (list?.files ?? []).flatMap(({ path, sha256 }) => {
    const [, folder, inner] = /^(Mods\/[^/]+)\/(.+)$/.exec(path) ?? [];
    return folder && inner ? { folder, path: inner, sha256 } : [];
  });
  const folders = [...new Set(files.map(({ folder }) => folder))];
  return new Map(folders.map((folder) => [folder, digestOfFiles(files.filter((file) => file.folder === folder))]));
}
