import { type Machine, SetupError } from "./machine.ts";

/** Building needs a compiler; running also needs what the game runs on; testing also what checks the results. */
const purposes = ["build", "run", "test"] as const;
export type Purpose = (typeof purposes)[number];

interface Need {
  readonly what: string;
  readonly purpose: Purpose;
  /** Debian's and Ubuntu's names. */
  readonly packages: readonly string[];
  /** Shows that the need is met in some other way, such as by WineHQ's packages. */
  readonly command?: string;
  /** A package that `packages` would push out. Where it is installed, we do without. */
  readonly yieldsTo?: string;
}

const needs: readonly Need[] = [
  { what: "32-bit MinGW", purpose: "build", packages: ["g++-mingw-w64-i686-win32"], command: "i686-w64-mingw32-g++" },
  { what: "Khronos's OpenGL registry", purpose: "build", packages: ["khronos-api"] },
  { what: "32-bit Wine", purpose: "run", packages: ["wine", "wine32:i386", "wine64"], command: "wine" },
  { what: "Xvfb", purpose: "run", packages: ["xvfb"], command: "Xvfb" },
  { what: "32-bit Mesa", purpose: "run", packages: ["libgl1:i386", "libglx-mesa0:i386", "libgl1-mesa-dri:i386"] },
  // Without it Wine refuses to confine the cursor.
  { what: "32-bit XInput", purpose: "run", packages: ["libxi6:i386"] },
  { what: "32-bit Lua 5.4", purpose: "run", packages: ["lua5.4:i386"], yieldsTo: "lua5.4:amd64" },
  { what: "LLDB", purpose: "test", packages: ["lldb"], command: "lldb" },
  { what: "Chromium", purpose: "test", packages: ["chromium"], command: "chromium" },
  { what: "FFmpeg", purpose: "test", packages: ["ffmpeg"], command: "ffmpeg" },
];

/** Each installed package, both with its architecture and without. */
function installedPackages(machine: Machine): Set<string> {
  // biome-ignore lint/suspicious/noTemplateCurlyInString: this is dpkg's own notation.
  const format = "${db:Status-Status} ${Package}:${Architecture}\n";
  const rows = machine.read(["dpkg-query", "--show", "--showformat", format]).matchAll(/^installed ((.+):.+)$/gm);
  return new Set([...rows].flatMap((row) => row.slice(1)));
}

function isMet({ packages, command, yieldsTo }: Need, machine: Machine, installed: ReadonlySet<string>): boolean {
  const present = packages.filter((name) => installed.has(name));
  if (present.length === packages.length || (yieldsTo && installed.has(yieldsTo))) return true;
  // Debian's `wine` without its 32-bit half has the command, and cannot run the game.
  return present.length === 0 && command !== undefined && machine.has(command);
}

function aptCommands(packages: readonly string[], machine: Machine): string[][] {
  const foreign = machine.read(["dpkg", "--print-foreign-architectures"]).split("\n");
  const addI386 = packages.some((name) => name.endsWith(":i386")) && !foreign.includes("i386");
  // Mixing architectures can make apt propose to remove half a desktop, hence --no-remove.
  const install = ["apt-get", "install", "--yes", "--no-install-recommends", "--no-remove", ...packages];
  return [...(addI386 ? [["dpkg", "--add-architecture", "i386"]] : []), ["apt-get", "update"], install];
}

async function installWithApt(missing: readonly Need[], machine: Machine): Promise<void> {
  const names = missing.map(({ what }) => what).join(", ");
  const commands = aptCommands(
    missing.flatMap(({ packages }) => packages),
    machine,
  );
  const listing = commands.map((command) => `  ${machine.isRoot ? "" : "sudo "}${command.join(" ")}`).join("\n");
  const byHand = `Melange needs ${names}. Install what is missing, then try again:\n${listing}`;

  if (!machine.isRoot) {
    const question = `Melange needs ${names}:\n${listing}\nRun that now?`;
    if (!machine.has("sudo") || !(await machine.confirm(question))) throw new SetupError(byHand);
  }
  machine.say(`Installing ${names}.`);
  const prefix = [...(machine.isRoot ? [] : ["sudo"]), "env", "DEBIAN_FRONTEND=noninteractive"];
  for (const command of commands) {
    // One broken third-party source fails an update that has fetched all we need.
    if (!machine.run([...prefix, ...command]) && command[1] !== "update")
      throw new SetupError(`That failed. ${byHand}`);
  }
}

/** Installs what `purpose` needs and the system lacks, or throws a `SetupError` that says what to install. */
export async function ensureSystemPackages(purpose: Purpose, machine: Machine): Promise<void> {
  const onWindows = machine.platform === "win32";
  const wanted = needs.filter(
    (need) => purposes.indexOf(need.purpose) <= purposes.indexOf(purpose) && !(onWindows && need.purpose === "run"),
  );

  if (machine.platform === "linux" && machine.has("apt-get")) {
    const installed = installedPackages(machine);
    const missing = wanted.filter((need) => !isMet(need, machine, installed));
    if (machine.arch !== "x64" && missing.some((need) => need.purpose === "run")) {
      throw new SetupError(
        `The game needs an x86-64 computer, and this one is ${machine.arch}. "npm run build" works.`,
      );
    }
    if (missing.length > 0) await installWithApt(missing, machine);
    return;
  }

  const missing = wanted.filter(({ command }) => command && !machine.has(command));
  if (missing.length === 0) return;
  const list = missing.map(({ what, command }) => `  ${what}, with ${command} on the PATH`);
  const unchecked = wanted.filter(({ command }) => !command).map(({ what }) => `  ${what}, if you lack it`);
  const advice = onWindows ? ["build.ps1 finds MinGW, or offers to install it."] : [];
  throw new SetupError(["Install these, then try again:", ...list, ...unchecked, ...advice].join("\n"));
}
