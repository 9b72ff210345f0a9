// A player's computer: a fresh 64-bit Wine prefix, with stand-ins for Steam, the game and the browsers.
import { once } from "node:events";
import * as fs from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { userInfo } from "node:os";
import { dirname, join, relative } from "node:path";
import { ControlLink, findBuildOutput, openWindows, type Program } from "@melange/cli/game";
import { unzipSync } from "fflate";
import { vi } from "vitest";
import { buildBinary } from "../../tools/build/mingw.ts";

export const eventually = <Value>(look: () => Value) => vi.waitFor(look, { timeout: 90_000, interval: 25 });

export function put(path: string, content: string | Uint8Array) {
  fs.mkdirSync(dirname(path), { recursive: true });
  fs.writeFileSync(path, content);
}

export function extract(zip: string, folder: string) {
  for (const [name, content] of Object.entries(unzipSync(fs.readFileSync(zip)))) put(join(folder, name), content);
}

export function putGame(folder: string, ini?: string) {
  fs.cpSync(findBuildOutput().standIn, folder, { recursive: true });
  if (ini) put(join(folder, "Melange.ini"), ini);
}

export async function startPc() {
  const windows = await openWindows({ arch: "win64", ownDrive: true });
  const drive = windows.driveC;
  const user = join(drive, "users", userInfo().username);
  const onC = (path: string) => `C:\\${relative(drive, path).replaceAll("/", "\\")}`;
  const steamGame = join(drive, "Program Files (x86)/Steam/steamapps/common/WormsXHD");
  const browsers = {
    edge: join(drive, "Program Files (x86)/Microsoft/Edge/Application/msedge.exe"),
    default: join(drive, "Program Files/Fox/fox.exe"),
  };
  for (const output of Object.values(browsers)) {
    await buildBinary({ output, sources: [join(import.meta.dirname, "recorder.c")], linkFlags: ["-lshlwapi"] });
  }

  const control = createServer().listen(0, "127.0.0.1");
  await once(control, "listening");
  const { port } = control.address() as AddressInfo;
  const handlers = {
    steam: `"${onC(steamGame)}\\WormsMayhem.exe" /SCENE:match /NOWORLD /CONTROL:${port}`,
    http: `"${onC(browsers.default)}" "%1"`,
  };
  const keys = Object.entries(handlers).map(([scheme, command]) => {
    const key = `HKEY_CLASSES_ROOT\\${scheme}`;
    return `[${key}]\n"URL Protocol"=""\n[-${key}\\shell]\n[${key}\\shell\\open\\command]\n@=${JSON.stringify(command)}\n`;
  });
  put(join(drive, "pc.reg"), `REGEDIT4\n\n${keys.join("\n")}`);
  await windows.start("reg", ["import", "C:\\pc.reg"], { cwd: drive }).exited;

  return {
    ...{ drive, user, onC, steamGame, browsers },
    start: (exe: string, args: string[] = []): Program => windows.start(exe, args),
    /** The command line that a browser is next started with. */
    async started(browser: keyof typeof browsers) {
      const file = join(dirname(browsers[browser]), "started.txt");
      const line = await eventually(() => fs.readFileSync(file, "utf16le"));
      fs.rmSync(file);
      return line;
    },
    /** The game that Steam starts next, once its match is up. */
    async nextGame() {
      const link = new ControlLink((await once(control, "connection"))[0]);
      await link.next();
      return link;
    },
    async close() {
      control.close();
      await windows.close();
    },
  };
}

export type Pc = Awaited<ReturnType<typeof startPc>>;

export const linkIn = (text: string) => /http:\/\/127\.0\.0\.1:\d+\/\?k=[\w-]+/.exec(text)[0];
