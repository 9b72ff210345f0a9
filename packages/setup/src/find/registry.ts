import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { removeIfPossible } from "@melange/core";

/** One key's text values, by their names in lower case. */
export type RegistryKey = ReadonlyMap<string, string>;

/** The keys in a `.reg` file, without their names. */
export function parseRegistry(text: string): RegistryKey[] {
  return text.split(/^\[/m).map((key) => {
    const values = key.matchAll(/^"([^"\r\n]*)"="(.*)"\r?$/gm);
    return new Map(
      Array.from(values, ([, name = "", value = ""]) => [name.toLowerCase(), value.replace(/\\(.)/g, "$1")]),
    );
  });
}

/** A key and those below it. `reg query` would print in the console's code page, which loses letters. */
export function readRegistry(key: string): RegistryKey[] {
  let folder: string | undefined;
  try {
    folder = mkdtempSync(join(tmpdir(), "melange-"));
    const [reg, file] = [join(process.env.SystemRoot ?? "C:\\Windows", "System32", "reg.exe"), join(folder, "key.reg")];
    // Melange.exe is a 32-bit program, and would otherwise be shown WOW6432Node in place of Software.
    spawnSync(reg, ["export", key, file, "/y", "/reg:64"], { stdio: "ignore", windowsHide: true, timeout: 20_000 });
    return parseRegistry(readFileSync(file, "utf16le"));
  } catch {
    return [];
  } finally {
    if (folder) removeIfPossible(folder);
  }
}
