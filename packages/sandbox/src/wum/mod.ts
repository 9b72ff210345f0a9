import { ApiError, Refusal } from "../api/data.ts";
import { type ApiValue, defineFunction, type Namespace } from "../api/declare.ts";
import { type Output, t } from "../api/types.ts";
import { readModFile } from "../mod-files.ts";

const bytes: Output<Uint8Array> = { lua: "string", ts: "string", write: (content) => content };

function text(key: "id" | "name" | "version" | "dir", doc: string): ApiValue {
  return { kind: "value", lua: "string", ts: "string", doc, get: (mod) => mod[key] };
}

export const modNamespace: Namespace = {
  name: "mod",
  doc: "The mod itself.",
  members: {
    id: text("id", "Its id."),
    name: text("name", "The name that players see."),
    version: text("version", "Its version."),
    dir: text("dir", "Its folder."),
    keep: {
      kind: "value",
      lua: "table",
      ts: "Record<string, any>",
      doc: "What the mod puts here goes to the next version's `onReload`.",
      writable: true,
      get: () => ({}),
    },
    onReload: {
      kind: "value",
      lua: "fun(keep: table)|nil",
      ts: "((keep: Record<string, any>) => unknown) | undefined",
      doc: "Set it to a function, and after a reload it is given the previous version's `keep`.",
      writable: true,
      get: () => undefined,
    },
    readFile: defineFunction({
      doc: "The content of a file in the mod's folder, of at most 8 MB. Needs `permissions.filesystem`.",
      params: [["path", t.string]],
      returns: bytes,
      refusal: "throws",
      run(mod, path) {
        if (!mod.canReadFiles) return new Refusal('reading needs permissions.filesystem: "own-folder" in spice.json');
        try {
          return readModFile(mod.dir, path);
        } catch (error) {
          if (error instanceof ApiError) return new Refusal(error.message);
          throw error;
        }
      },
    }),
  },
};

/** The only members of `wum` that a mod may assign to. */
export const writableModMembers: readonly string[] = Object.entries(modNamespace.members).flatMap(([key, member]) =>
  member.kind === "value" && member.writable ? [key] : [],
);
