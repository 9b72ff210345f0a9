import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { Failure } from "../failure.ts";

export type PrefixArch = "win32" | "win64";

export interface Wine {
  /** What `wine` must be started with. */
  readonly env: NodeJS.ProcessEnv;
  /** A folder that is deleted on closing. */
  readonly scratch: string;
  close(): Promise<void>;
}

/** Wine would wait two seconds at each window's closing for a window manager to answer. */
const noWindowManager = '\n[Software\\\\Wine\\\\X11 Driver]\n"Managed"="N"\n';

const installHint = 'In a checkout of Melange, "npm start" installs it.';

/**
 * Owns the display, the Wine server and the scratch folder, and ends all three when its input closes.
 * The system closes that pipe however we end, so Ctrl+C and a crash need no code of their own.
 */
const janitorScript = `
if [ "$2" = virtual ]; then
  Xvfb -displayfd 3 -screen 0 1920x1080x24 -nolisten tcp -noreset 3>&1 >/dev/null </dev/null &
  display=$!
fi
exec >/dev/null
read -r _
wineserver -k
[ -z "$display" ] || { kill "$display"; wait; }
wineserver -k # Catches a server that was still starting.
rm -rf "$1"
`;

async function displayOf(janitor: ChildProcess): Promise<string | undefined> {
  if (janitor.stdout) for await (const number of createInterface({ input: janitor.stdout })) return `:${number}`;
  return undefined;
}

async function startIn(scratch: string, arch: PrefixArch, virtualDisplay: boolean): Promise<Wine> {
  const env: NodeJS.ProcessEnv = {
    WINEDEBUG: "-all",
    ...process.env,
    WINEPREFIX: join(scratch, "prefix"),
    WINEARCH: arch,
    // Our loader before Wine's dinput8; no Mono or Gecko prompt, crash dialog or desktop shortcuts.
    WINEDLLOVERRIDES: "dinput8=n,b;mscoree,mshtml=;winedbg.exe,winemenubuilder.exe=d",
    // Wine decodes file names by the locale.
    LC_ALL: "C.UTF-8",
    // Debian's Wine would leave a folder in /tmp for each prefix.
    TMPDIR: scratch,
  };
  const janitor = spawn("sh", ["-c", janitorScript, "melange-janitor", scratch, virtualDisplay ? "virtual" : ""], {
    env,
    cwd: "/",
    detached: true,
    stdio: ["pipe", "pipe", "ignore"],
  });
  const ended = once(janitor, "exit");
  const close = async (): Promise<void> => {
    janitor.stdin.destroy();
    await ended;
  };
  if (!virtualDisplay) return { env, scratch, close };

  const display = await displayOf(janitor);
  if (display) return { env: { ...env, DISPLAY: display, WAYLAND_DISPLAY: undefined }, scratch, close };
  await close();
  throw new Failure(`Xvfb, which provides the virtual display, is missing or did not start. ${installHint}`);
}

async function wineVersion(): Promise<string> {
  const { stdout } = await promisify(execFile)("wine", ["--version"]).catch(() => {
    throw new Failure(`Wine, which runs the game on this system, is missing or does not start. ${installHint}`);
  });
  return stdout.trim().replace(/[^\w.]+/g, "-");
}

/** Wine links Documents and its like to the home folder, where a scratch run has no business. */
function detachFromHome(prefix: string): void {
  const users = join(prefix, "drive_c", "users");
  for (const user of fs.readdirSync(users)) {
    for (const entry of fs.readdirSync(join(users, user), { withFileTypes: true })) {
      if (!entry.isSymbolicLink()) continue;
      fs.unlinkSync(join(users, user, entry.name));
      fs.mkdirSync(join(users, user, entry.name));
    }
  }
}

/** Made under another name and renamed, so of two runs that race the second only wastes its time. */
async function sharedPrefix(arch: PrefixArch): Promise<string> {
  const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "melange");
  const prefix = join(cache, `${await wineVersion()}-${arch}`);
  if (fs.existsSync(prefix)) return prefix;

  console.error(`Making a Wine prefix in ${prefix}. This happens once.`);
  fs.mkdirSync(cache, { recursive: true });
  const wine = await startIn(fs.mkdtempSync(join(cache, "unfinished-")), arch, false);
  try {
    const env = { ...wine.env, DISPLAY: undefined, WAYLAND_DISPLAY: undefined };
    // The registry is on disk only once the server has left.
    const boot = spawn("sh", ["-c", "wine wineboot --init && wineserver -w"], { env, stdio: "ignore" });
    const [code] = await once(boot, "exit");
    if (code !== 0) throw new Failure(`Wine could not make a ${arch} prefix; is its 32-bit half there? ${installHint}`);
    const made = join(wine.scratch, "prefix");
    detachFromHome(made);
    await fs.promises.rename(made, prefix).catch((error: unknown) => {
      if (!fs.existsSync(prefix)) throw error;
    });
  } finally {
    await wine.close();
  }
  return prefix;
}

/** Empty folders for programs and users, beside the shared system. */
function makeDrive(shared: string, drive: string): void {
  const filter = (path: string): boolean => fs.lstatSync(path).isDirectory() && path !== join(shared, "windows");
  fs.cpSync(shared, drive, { recursive: true, filter });
  fs.symlinkSync(join(shared, "windows"), join(drive, "windows"));
}

/**
 * Starts a Wine that no other run shares. A prefix has one server, whose background processes stay on the display
 * they started with, so each run gets a prefix of its own: a copy of the registry over the shared drive C.
 */
export async function startWine(arch: PrefixArch, virtualDisplay: boolean, ownDrive = false): Promise<Wine> {
  const shared = await sharedPrefix(arch);
  const scratch = fs.mkdtempSync(join(tmpdir(), "melange-wine-"));
  const prefix = join(scratch, "prefix");
  fs.mkdirSync(join(prefix, "dosdevices"), { recursive: true });
  for (const file of ["system.reg", "user.reg", "userdef.reg"]) fs.copyFileSync(join(shared, file), join(prefix, file));
  if (virtualDisplay) fs.appendFileSync(join(prefix, "user.reg"), noWindowManager);
  fs.writeFileSync(join(prefix, ".update-timestamp"), "disable\n");
  if (ownDrive) makeDrive(join(shared, "drive_c"), join(prefix, "drive_c"));
  else fs.symlinkSync(join(shared, "drive_c"), join(prefix, "drive_c"));
  fs.symlinkSync("../drive_c", join(prefix, "dosdevices", "c:"));
  fs.symlinkSync("/", join(prefix, "dosdevices", "z:"));
  const wine = await startIn(scratch, arch, virtualDisplay);
  // Two programs that each start the server at the same moment would disagree on the folder of its socket.
  await once(spawn("wineserver", { env: wine.env, stdio: "ignore" }), "exit");
  return wine;
}
