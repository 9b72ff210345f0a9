// All that Oasis offers with the game closed. `melange oasis` and Melange.exe both serve it.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { implement, type Logger, Settings, setting } from "@melange/core";
import { gameExe, type Install } from "@melange/diagnostics/export";
import { build1077 } from "@melange/engine/bindings";
import { identifyExe, readProgram, unknownBuild } from "@melange/engine/install";
import { standaloneImporters } from "@melange/erg/import";
import { levelJob } from "@melange/erg/jobs";
import { ergSettings, serveLevels } from "@melange/erg/portable";
import { captureFolder, listCaptures } from "@melange/mirage/capture/folder";
import { captureMethods } from "@melange/mirage/capture/methods";
import { capturesRoute } from "@melange/oasis/portable";
import { isGameRunning, type Registries, standaloneRegistries } from "@melange/oasis/standalone";
import { serveProfiles } from "@melange/profiles";
import { ModSettings } from "@melange/sandbox";
import { isStoreEnabled, type Store, serveStore, standaloneStore } from "@melange/store/portable";
import { locate, type Thumper } from "@melange/thumper";
import { serveTriage, Triage } from "@melange/triage";
import { Library, libraryApi, replaysFolder, withoutWorker } from "@melange/wormsign/files";
import { Failure } from "../failure.ts";
import { openInBrowser } from "./open-in-browser.ts";

export interface Standalone extends Registries, Disposable {
  readonly ini: Settings;
  readonly thumper: Thumper;
  /** Opens the Store, or reads its files again. Rejects with a `CommandError` if it is off. */
  store(): Promise<Store>;
}

function buildOf(exe: string): string | undefined {
  const program = readProgram(exe);
  return "unusable" in program || identifyExe(program).build === unknownBuild ? undefined : String(build1077.number);
}

/** `pickZip` shows a dialog for choosing a zip, where the caller has one. */
export function openStandalone(
  { gameFolder, homeFolder, documents }: Install,
  log: Logger,
  pickZip?: () => Promise<string | undefined>,
): Standalone {
  const exe = existsSync(`${gameFolder}/.`) && locate({ dir: gameFolder }, gameExe);
  if (!exe)
    throw new Failure(`There is no ${gameExe} in ${gameFolder}. Give the game's folder, steamapps\\common\\WormsXHD.`);
  const documentsFolder = documents ?? homeFolder;
  const iniFile = locate({ dir: homeFolder }, "Melange.ini") ?? join(homeFolder, "Melange.ini");
  const ini = new Settings(iniFile, { readOnly: true });
  ini.logTo(log);
  const running = (): boolean => isGameRunning(exe);
  const oasis = standaloneRegistries({ gameFolder, documentsFolder, ini, log, isGameRunning: running });
  const owned = new DisposableStack();
  owned.use(standaloneImporters({ ...oasis, gameFolder, ini, log, pickZip, isGameRunning: running }));

  const captures = (): string =>
    captureFolder(ini.peek("MirageTrace", "CaptureDir", setting.text("", "")), gameFolder, documentsFolder);
  const methods = implement(captureMethods, { "capture.list": () => listCaptures(captures()) });
  for (const method of methods) oasis.commands.register(method);
  owned.use(oasis.site.addRoute(capturesRoute(captures)));

  const library = new Library({ folder: replaysFolder(documentsFolder), jobs: withoutWorker, log });
  const replays = libraryApi(library, withoutWorker);
  for (const method of replays.methods) oasis.commands.register(method);
  for (const channel of replays.channels) oasis.channels.register(channel);
  owned.use(oasis.site.addRoute(replays.route));

  const store = owned.use(
    standaloneStore({
      ...{ gameFolder, homeFolder, documentsFolder, ini, log, thumper: oasis.thumper, isGameRunning: running },
      gameBuild: () => buildOf(exe),
      openUrl: (url) => openInBrowser(url, log),
    }),
  );
  if (isStoreEnabled(ini)) {
    const served = serveStore(store);
    for (const method of served.commands) oasis.commands.register(method);
    for (const channel of served.channels) oasis.channels.register(channel);
    owned.use(oasis.site.addRoute(served.route));
  }

  const { thumper } = oasis;
  const folder = join(documentsFolder, "Melange");
  const offersAfterCrash = ini.peek("Triage", "SafeMode", setting.bool(true, ""));
  const triage = new Triage({ folder, thumper, log, offersAfterCrash });
  const openTriage = (): Triage => {
    triage.read({ ownsFiles: !running() });
    return triage;
  };
  openTriage();
  const modSettings = new ModSettings(ini);
  const profiles = serveProfiles({
    folder: join(folder, "profiles"),
    thumper,
    modSettings,
    ini,
    log,
    store: store.open,
  });
  for (const served of [serveTriage(openTriage, thumper), profiles]) {
    served.commands.forEach(oasis.registerOnFiles);
    for (const channel of served.channels) oasis.channels.register(channel);
  }

  const levels = serveLevels({
    ...{ ...oasis, gameFolder, documentsFolder, projectsDir: ini.read(ergSettings).ProjectsDir },
    runTask: async (task) => levelJob.run(task, new AbortController().signal),
    whyReadOnly: () =>
      running() ? "The game is running and owns the Mods folder. Open Oasis from the game instead." : undefined,
  });
  owned.use(levels);

  return { ...oasis, ini, store: store.open, [Symbol.dispose]: () => owned.dispose() };
}
