import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Files, Harness } from "@melange/sandbox/testing";
import { onTestFinished } from "vitest";
import { postFxNamespace } from "./namespace.ts";
import { type ModFolder, Stack } from "./stack.ts";

export const tintIni = `[effect]
title=Tint
order=10
[param.gain]
default=0.5
label=Gain
[param.sunDir]
type=vec3
default=1,2,3
[param.slot]
type=color
default=0,0,0,0
hidden=1
[pass.main]
shader=main.frag
`;

interface Opened {
  readonly stack: Stack;
  readonly host: Harness;
  readonly folders: ModFolder[];
  readonly iniPath: string;
  /** Ends the game, and gives `Melange.ini`. */
  close(): string;
  ids(): string[];
}

/** A stack over mods in a temporary folder, with the real sandbox beside it. */
export function openStack(mods: Record<string, Files>, savedIni = ""): Opened {
  const stack = new Stack();
  const host = new Harness({ namespaces: [postFxNamespace(stack)] });
  const iniPath = join(host.folder, "Melange.ini");
  writeFileSync(iniPath, savedIni);
  const opened = stack.open(host.ini, host.log.category("postfx"));
  const folders = Object.entries(mods).map(([id, files]) => ({ id, dir: host.write(id, files) }));
  stack.setMods(folders);
  onTestFinished(() => {
    opened[Symbol.dispose]();
    host[Symbol.dispose]();
  });
  const close = (): string => {
    opened[Symbol.dispose]();
    host.ini.save();
    return readFileSync(iniPath, "utf8");
  };
  return { stack, host, folders, iniPath, close, ids: (): string[] => stack.effects.map(({ id }) => id) };
}
