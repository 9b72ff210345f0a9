import { CommandError, parseSwitch } from "@melange/core";
import { examineOverride } from "@melange/diagnostics/doctor";
import { type Applied, type PlanRequest, Setup } from "@melange/setup";
import { type CliCommand, parseArguments } from "../command.ts";
import { Failure } from "../failure.ts";
import { findPlayerFolders, folderOptions, folderOptionsUsage, type PlayerFolders } from "../logs/player-folders.ts";
import { findOwnRelease, openRelease } from "./release-folder.ts";

const flag = { type: "boolean" } as const;
const choices = { loader: "--replace-loader", downgrade: "--allow-downgrade" };

/** Setup's refusals are worded for the player already. */
async function explained(work: () => Promise<void>): Promise<number> {
  try {
    await work();
    return 0;
  } catch (error) {
    throw error instanceof CommandError ? new Failure(error.message) : error;
  }
}

function openSetup({ install }: PlayerFolders, releaseFolder = findOwnRelease() ?? import.meta.dirname): Setup {
  console.log(`The game is in ${install.gameFolder}`);
  const setup = new Setup({ releaseFolder, gameFolder: install.gameFolder, documents: install.documents });
  const trouble = setup.recover();
  if (trouble) throw new Failure(trouble);
  return setup;
}

function printOutcome({ backupId }: Applied, done: string, otherwise: string): void {
  console.log(backupId ? `${done} To undo this: melange install --undo ${backupId}` : otherwise);
}

async function carryOut(setup: Setup, request: PlanRequest, dryRun: boolean | undefined): Promise<Applied | undefined> {
  const { planId, steps, refused, needsChoice } = setup.plan(request);
  if (refused) throw new Failure(needsChoice ? `${refused} To go on, add ${choices[needsChoice]}.` : refused);
  for (const { op, path, detail } of steps) console.log(`  ${op.padEnd(8)}${path}: ${detail}`);
  return dryRun ? undefined : await setup.apply(request, planId);
}

/** Wine prefers its own DLLs to those beside the game. */
function printLaunchOption({ install, winePrefix }: PlayerFolders, { status }: Applied): void {
  const dll = status.loader.dll?.file.replace(/\.dll$/, "");
  if (process.platform === "win32" || !dll) return;
  const { level, text } = examineOverride(install.gameFolder, winePrefix, dll, false);
  if (level === "ok") console.log(text);
  else {
    console.log("\nOne step is left. In Steam, open the game's Properties and set its launch options to:\n");
    console.log(`  WINEDLLOVERRIDES="${dll}=n,b" %command%\n`);
    console.log(`Without Steam, add ${dll} under Libraries in winecfg.`);
  }
}

function applyMemory(setup: Setup, wanted: boolean | undefined): void {
  if (wanted !== undefined) {
    setup.setMemory(wanted);
    console.log(`4 GB mode is ${wanted ? "on" : "off"}.`);
  }
  const trouble = /^failed:(.*)/s.exec(setup.beforeLaunch() ?? "")?.[1];
  if (trouble) console.error(`4 GB mode could not be brought in line with Melange.ini. ${trouble}`);
}

function listBackups(setup: Setup): void {
  const { backups } = setup.status();
  for (const { id, files } of backups) console.log(`  ${id}  ${files.length} changes`);
  if (backups.length === 0) console.log("There are no backups.");
}

export const installCommand: CliCommand = {
  summary: "Installs, updates or repairs Melange in the game's folder. What it replaces goes to a backup.",
  usage: [
    "Usage: melange install [game folder] [options]",
    "",
    "  --dry-run             Prints the plan and changes nothing",
    "  --from <folder>       An unzipped release, in place of this one",
    "  --replace-loader      Replaces a dinput8.dll that cannot load Melange, until you uninstall",
    "  --allow-downgrade     Installs over a newer Melange",
    "  --4gb <on|off>        Lets the game use 4 GB of memory",
    "  --backups             Lists the backups",
    "  --undo <backup>       Undoes the change that made that backup",
    ...folderOptionsUsage,
    "",
    "Without a folder, it looks for the game in Steam's and GOG's.",
  ].join("\n"),
  run: (args) =>
    explained(async () => {
      const { values, positionals } = parseArguments({
        args,
        options: {
          ...folderOptions,
          ...{ "dry-run": flag, "replace-loader": flag, "allow-downgrade": flag, backups: flag },
          ...({ from: { type: "string" }, "4gb": { type: "string" }, undo: { type: "string" } } as const),
        },
        allowPositionals: true,
      });
      const memory = values["4gb"] === undefined ? undefined : parseSwitch(values["4gb"]);
      if (values["4gb"] !== undefined && memory === undefined) throw new Failure("--4gb takes on or off.");
      if (values.undo !== undefined && values["dry-run"]) throw new Failure("--undo has no dry run.");
      const folders = findPlayerFolders("install", positionals, values);
      if (values.backups) return listBackups(openSetup(folders));
      if (values.undo !== undefined) {
        return printOutcome(await openSetup(folders).restore(values.undo), "It is undone.", "Nothing is left to undo.");
      }

      using owned = new DisposableStack();
      const setup = openSetup(folders, await openRelease(values.from, owned));
      const [replaceLoader, allowDowngrade] = [values["replace-loader"], values["allow-downgrade"]];
      const applied = await carryOut(setup, { action: "install", replaceLoader, allowDowngrade }, values["dry-run"]);
      if (!applied) return;
      const name = `Melange ${applied.status.melange.version}`;
      printOutcome(applied, `${name} is installed.`, `${name} was installed already, and its files are sound.`);
      applyMemory(setup, memory);
      printLaunchOption(folders, applied);
    }),
};

async function restoreVanilla(setup: Setup, dryRun: boolean | undefined): Promise<void> {
  const { planId, refused, groups, unrecognised, overwrites } = setup.vanillaPlan();
  if (refused) throw new Failure(refused);
  for (const { label, paths } of groups) console.log(`  remove  ${label}: ${paths.join(", ")}`);
  for (const path of unrecognised) console.log(`  keep    ${path}: not recognised`);
  if (dryRun) return;
  printOutcome(await setup.vanillaApply(planId), "They are in the backup.", "No mod framework was found.");
  const cause = overwrites.length > 0 ? overwrites.join(" and ") : "Other mods";
  console.log(`${cause} may have changed the game's own files. Verify them in Steam or GOG.`);
}

export const uninstallCommand: CliCommand = {
  summary: "Moves Melange out of the game and into a backup. Settings, mods and recordings stay.",
  usage: [
    "Usage: melange uninstall [game folder] [options]",
    "",
    "  --dry-run             Prints the plan and changes nothing",
    "  --remove-data         Also moves Melange.ini, the logs and the Store's plugins",
    "  --vanilla             Moves every mod framework that it recognises, and all of Mods",
    ...folderOptionsUsage,
  ].join("\n"),
  run: (args) =>
    explained(async () => {
      const { values, positionals } = parseArguments({
        args,
        options: { ...folderOptions, "dry-run": flag, "remove-data": flag, vanilla: flag },
        allowPositionals: true,
      });
      const setup = openSetup(findPlayerFolders("uninstall", positionals, values));
      if (values.vanilla) return restoreVanilla(setup, values["dry-run"]);
      const applied = await carryOut(
        setup,
        { action: "uninstall", removeData: values["remove-data"] },
        values["dry-run"],
      );
      if (applied) printOutcome(applied, "Melange is uninstalled.", "Melange is not installed there.");
    }),
};
