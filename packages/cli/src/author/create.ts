import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { userInfo } from "node:os";
import { basename, dirname, join, relative, resolve } from "node:path";
import { apiLevel, trueKindOf } from "@melange/core";
import { Failure } from "../failure.ts";
import { sdkFolder } from "./tools.ts";

export const templates = ["typescript", "lua", "effect", "weapon"] as const;
export type Template = (typeof templates)[number];

function authorName(): string {
  try {
    return execFileSync("git", ["config", "user.name"], { encoding: "utf8", stdio: "pipe" }).trim();
  } catch {
    return userInfo().username;
  }
}

function idOf(dir: string): string {
  const id = basename(dir).toLowerCase();
  if (/^[a-z\d]([a-z\d_-]{0,62}[a-z\d])?$/.test(id)) return id;
  const hint =
    id
      .replace(/[^a-z\d_]+/g, "-")
      .replace(/^[-_]+|[-_]+$/g, "")
      .slice(0, 64) || "my-mod";
  throw new Failure(
    `The folder's name is the mod's id: up to 64 letters and digits, with - or _ between. Try "${hint}".`,
  );
}

/** By their paths from `folder`. npm leaves files out whose names start with a dot, so ours start with `_`. */
function filesIn(folder: string, prefix = ""): [string, string][] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => trueKindOf(entry).isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .map((path) => [prefix + relative(folder, path).replace(/^_/, "."), readFileSync(path, "utf8")]);
}

/** Writes nothing unless every file is new. Gives the mod's id. */
export function createMod(folder: string, template: Template): string {
  const dir = resolve(folder);
  const id = idOf(dir);
  const words = id.split(/[-_]+/).map((word) => word.charAt(0).toUpperCase() + word.slice(1));
  const values: Record<string, string> = {
    ...{ ID: id, NAME: words.join(" "), LEVEL: apiLevel },
    AUTHOR: JSON.stringify(authorName().slice(0, 80) || "You").slice(1, -1),
    WEAPON: `kWeaponMod${words.join("").slice(0, 36)}`,
  };
  const fill = (text: string): string => text.replace(/__([A-Z]+)__/g, (whole, key) => values[key] ?? whole);
  const sdk = sdkFolder();
  const written = ["common", template].flatMap((name) => filesIn(join(sdk, "templates", name)));
  const files = new Map([
    ...written.map(([path, text]) => [path, fill(text)] as const),
    ...filesIn(join(sdk, "types"), ".melange/"),
  ]);

  if (existsSync(dir) && !statSync(dir).isDirectory()) throw new Failure(`${dir} is a file. Choose another name.`);
  const present = new Set((existsSync(dir) ? readdirSync(dir) : []).map((name) => name.toLowerCase()));
  const clash = [...files.keys()]
    .map((path) => path.split(/[\\/]/)[0] as string)
    .find((top) => present.has(top.toLowerCase()));
  if (clash) throw new Failure(`${dir} already has ${clash}, so nothing was written. Give a new or empty folder.`);
  for (const [path, text] of files) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), text, { flag: "wx" });
  }
  return id;
}
