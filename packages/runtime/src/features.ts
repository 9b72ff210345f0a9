import { join } from "node:path";
import { audio, audioNamespace, Mixer, XAudio2 } from "@melange/audio";
import { music, schemes } from "@melange/content";
import { CommandError, Signal } from "@melange/core";
import { automation } from "@melange/core/automation";
import { deepDesert } from "@melange/deep-desert";
import { diagnostics, engineLog, eventLog } from "@melange/diagnostics";
import { doctor } from "@melange/diagnostics/doctor/in-game";
import { askForZipToOpen, describeRunningGame, ExportReports, logExport } from "@melange/diagnostics/export/in-game";
import { eventBus, isLargeAddressAware, sceneTracker } from "@melange/engine";
import { importers } from "@melange/erg/import/module";
import { erg, levels, type Workshop } from "@melange/erg/module";
import { frameInterval, smoothSixty, windowTag } from "@melange/gameplay";
import { controls, mouseFix } from "@melange/gameplay/controls";
import { gameState } from "@melange/gameplay/game-state";
import { stateMethods } from "@melange/gameplay/game-state/methods";
import { ControlsView, type GameView, gameNamespace, inputNamespace } from "@melange/gameplay/mod-api";
import { Input, inputModule } from "@melange/input";
import { contentIdentity, handshake, Lobby } from "@melange/lobby";
import {
  Compat,
  GlHub,
  mirage,
  mirageDraw,
  Notices,
  Stages,
  screenNotices,
  startGraphics,
  startPostFx,
  startShaders,
  startTrace,
  Textures,
} from "@melange/mirage";
import { host } from "@melange/native";
import { startNet } from "@melange/net";
import { capturesRoute, oasis, openInBrowser, Site, webNamespace } from "@melange/oasis";
import { modUi, Overlay, overlayModule } from "@melange/overlay";
import { profilesModule } from "@melange/profiles";
import type { Namespace } from "@melange/sandbox";
import { gameMemory, update } from "@melange/setup/in-game";
import { MatchVm, simBridge, weapons } from "@melange/sim";
import { type StoreNeeds, store } from "@melange/store";
import { storeMethods } from "@melange/store/methods";
import { thumperSettings } from "@melange/thumper";
import { CostMeter, modCost, triageModule } from "@melange/triage";
import {
  Library,
  replaysFolder,
  Ticks,
  type WormsignView,
  wormsign,
  wormsignNamespace,
  wormsignSettings,
  wormsignSync,
} from "@melange/wormsign";
import { benchmarks } from "./benchmarks/module.ts";
import { luaConsole } from "./console/module.ts";
import { dev } from "./dev/module.ts";
import { createMenuNotices } from "./menu-notices.ts";
import { createModHost, mods } from "./mods.ts";
import type { Services } from "./services.ts";
import { runtimeVerbs } from "./verbs/module.ts";

/** Starts every module, in order, and hands each what it needs from the others. They stop in reverse. */
export function startFeatures(services: Services): void {
  const { modules, commands, frames } = services;
  const modHost = createModHost(services);
  const namespaces = { add: (namespace: Namespace): Disposable => modHost.sandbox.addNamespace(namespace) };
  const notices = new Notices();
  const input = new Input();
  const overlay = new Overlay(input.hotkeys);
  const menuNotices = createMenuNotices(notices, services);
  const lobby = new Lobby();
  const ticks = new Ticks();
  const matchVm = new MatchVm();
  const site = new Site();
  const costs = new CostMeter();
  const shop: StoreNeeds["shop"] = {};
  const hub = new GlHub();
  const compat = new Compat();
  modules.start(diagnostics, { ...services, overlay });
  const hasInput = modules.start(inputModule, { frames, input });
  modules.start(engineLog, services);
  modules.start(eventBus, services);
  modules.start(eventLog, services);
  modules.start(sceneTracker, services);
  modules.start(dev, { ...modHost, overlay });
  modules.start(triageModule, { ...services, ...modHost, overlay, documentsFolder: host.documentsFolder });
  const pickZip = (name: string): Promise<string | undefined> => services.jobs.runAlone(askForZipToOpen, { name });
  modules.start(importers, { ...services, ...modHost, host, lobby, site, pickZip });
  modules.start(store, { ...services, ...modHost, shop, host, lobby, overlay, site, openUrl: openInBrowser });
  startNet({ ...services, menuNotices });
  modules.start(contentIdentity, { ...services, ...modHost, lobby });
  modules.start(handshake, { ...services, lobby, menuNotices, overlay });
  modules.start(frameInterval, { ...services, overlay });
  modules.start(smoothSixty, { ...services, overlay });
  modules.start(windowTag, services);
  // These three namespaces also answer while their modules are off.
  const game: GameView = { scenes: services.scenes, simTick: () => matchVm.match?.tick };
  const view = new ControlsView();
  const speakers = new XAudio2(services.logs.category("audio"));
  const mixer = new Mixer(speakers);
  for (const namespace of [gameNamespace(game), inputNamespace(view), audioNamespace(mixer)]) namespaces.add(namespace);
  modules.start(gameState, { ...services, game });
  modules.start(controls, { ...services, input, view });
  modules.start(mouseFix, { ...services, input });
  const stages = new Stages(frames);
  modules.start(audio, { ...services, mixer, speakers, listener: () => stages.override.shot?.pos });
  modules.start(mirage, { ...services, stages });
  const reports = new ExportReports();
  const serveCaptures = (folder: string): Disposable => site.addRoute(capturesRoute(() => folder));
  startTrace({ ...services, serveCaptures, overlay, hub, compat, stages, reports });
  const textures = new Textures(services.jobs, services.logs.category("miragedraw"));
  modules.start(mirageDraw, { ...services, costs, stages, textures, overlay, addNamespace: namespaces.add });
  startPostFx({ ...services, ...modHost, costs, overlay, stages, compat });
  startGraphics({ ...services, ...modHost, overlay, hub, compat, stages, textures });
  modules.start(modUi, { input, overlay, addNamespace: namespaces.add });
  modules.start(overlayModule, {
    ...{ ...services, input, hasInput, overlay },
    layoutFile: join(host.documentsFolder, "Melange", "overlay-layout.json"),
    showToast: ({ title, text = "", kind = "info" }) => notices.show({ title, message: text, kind }),
  });
  modules.start(screenNotices, { frames, notices, top: () => overlay.menuBarHeight });
  modules.start(mods, { ...services, ...modHost, overlay });
  startShaders({ ...services, ...modHost, overlay, hub, compat, stages, textures });
  modules.start(schemes, { ...services, ...modHost, overlay });
  modules.start(music, { ...services, ...modHost, overlay });
  const library = new Library({
    folder: replaysFolder(host.documentsFolder),
    jobs: services.jobs,
    log: services.logs.category("wormsign"),
  });
  const wormsignView: WormsignView = { ticks, sandbox: modHost.sandbox };
  namespaces.add(wormsignNamespace(wormsignView));
  modules.start(wormsign, { ...services, ...modHost, ticks, library, lobby, overlay, view: wormsignView });
  modules.start(wormsignSync, {
    ...{ ...services, ticks, library, lobby, overlay, site, thumper: modHost.thumper },
    describeRun: () => describeRunningGame(services.logs),
  });
  modules.start(simBridge, {
    ...{ ...services, ...modHost, matchVm, lobby, overlay },
    contributors: ticks.contributors,
    envDigest: services.ini.peek("Wormsign", "EnvDigest", wormsignSettings.keys.EnvDigest),
    maxModMessages: services.ini.peek("Thumper", "MaxModMessages", thumperSettings.keys.MaxModMessages),
  });
  modules.start(weapons, {
    ...{ ...services, ...modHost, matchVm, overlay },
    ...{ content: lobby.content, contributors: ticks.contributors },
  });
  modules.start(deepDesert, { ...services, ...modHost, compat, lobby, matchVm, overlay, stages, ticks });
  modules.start(modCost, { ...services, ...modHost, costs, overlay });
  modules.start(profilesModule, {
    ...{ ...services, ...modHost, lobby, overlay, documentsFolder: host.documentsFolder },
    store: () => shop.open?.() ?? Promise.reject(new CommandError("The Store is switched off.")),
  });
  modules.start(logExport, { ...services, overlay, reports });
  modules.start(doctor, services);
  modules.start(luaConsole, { ...services, ...modHost, overlay, matchVm });
  namespaces.add(webNamespace({ ...services, site }));
  const workshop: Workshop = { onPackWritten: new Signal() };
  modules.start(erg, { ...services, ...modHost, host, lobby, site, workshop });
  modules.start(levels, { ...services, ...modHost, host, lobby, menuNotices, overlay, matchVm, workshop });
  modules.start(oasis, {
    ...services,
    ...modHost,
    lobby,
    overlay,
    site,
    expectedMethods: Object.keys({ ...stateMethods, ...storeMethods }),
  });
  modules.start(gameMemory, { largeAddressAware: isLargeAddressAware() });
  modules.start(update, { ...services, menuNotices, documentsFolder: host.documentsFolder });
  modules.start(runtimeVerbs, services);
  modules.start(benchmarks, services);
  modules.start(automation, { commands, folder: join(host.documentsFolder, "Melange") });
}
