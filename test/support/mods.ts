import { join } from "node:path";
import { scratchFolder } from "./game.ts";

/** A mod's folder, deleted when the test ends. The first of `files` is its entry script. */
export function modFolder(id: string, files: Record<string, string | Uint8Array>, manifest: object = {}): string {
  const spice = {
    ...{ spiceVersion: 1, id, name: id, version: "1.0.0", melange: { range: ">=0.9.0" }, kind: "client-only" },
    entry: { client: Object.keys(files)[0] },
    ...manifest,
  };
  const all = Object.entries({ ...files, "spice.json": JSON.stringify(spice) });
  return join(scratchFolder(Object.fromEntries(all.map(([name, content]) => [`${id}/${name}`, content]))), id);
}
