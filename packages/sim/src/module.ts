import {
  CommandError,
  type Commands,
  currentOwner,
  defineCommand,
  defineModule,
  defineSettings,
  disposable,
  type Modules,
  runAs,
  setting,
  Unavailable,
  type ValuesOf,
} from "@melange/core";
import { type Engine, requireKnownBuild } from "@melange/engine";
import {
  LevelScriptService,
  LuaContext,
  luaStateFunctions,
  scriptFunctions,
  scriptGlobals,
  scriptSites,
} from "@melange/engine/bindings";
import type { Lobby } from "@melange/lobby/portable";
import { checkSite, hookFunction, memory } from "@melange/native";
import type { Overlay } from "@melange/overlay/portable";
import type { ActiveMods } from "@melange/thumper";
import { object, string } from "valibot";
import { loadMatch } from "./load-match.cjs";
import type { HoldNews, MatchVm, SimContributor } from "./match-vm.ts";
import type { EnvDigest } from "./scripts/contributors.ts";
import type { RunningMatch } from "./scripts/running-match.ts";
import { SimContent } from "./sim-content.ts";

const simSettings = defineSettings("SimBridge", "Runs content mods' sim scripts in the match's own Lua.", {
  InstrPerCall: setting.int(200_000, "Instructions that one call of a sim script may run. Online, all need the same.", {
    min: 1000,
    max: 50_000_000,
  }),
  LogTicks: setting.bool(false, "Logs every sim tick."),
});

interface Needs extends Engine {
  readonly matchVm: MatchVm;
  readonly thumper: ActiveMods;
  readonly lobby: Lobby;
  readonly overlay: Overlay;
  readonly commands: Commands;
  readonly modules: Pick<Modules, "list">;
  readonly contributors: { add(contributor: SimContributor): Disposable };
  /** The client mods'. */
  readonly sandbox: { post(event: string, payload: Pick<HoldNews, keyof HoldNews>): void };
  readonly envDigest: EnvDigest;
  readonly maxModMessages: number;
}

export const simBridge = defineModule<Needs, ValuesOf<typeof simSettings>>({
  name: "SimBridge",
  settings: simSettings,
  start(needs) {
    const { build, bus, frames, matchVm, lobby, overlay, contributors, settings, log, owned } = needs;
    requireKnownBuild(build);
    if (!bus.hooked) throw new Unavailable("it needs EventBus, to know when a turn starts");
    const budget = settings.InstrPerCall;
    const warn = (title: string, text: string): void => void overlay.toast({ title, text, kind: "error" });
    let content: SimContent | undefined;
    let created: { service: number; vm: number; seed: number } | undefined;
    let match: RunningMatch | undefined;
    let turns = 0;

    /** At the first frame or the first match, so that it does not delay the game's start. */
    function prepare(): SimContent {
      if (content) return content;
      for (const site of Object.values(scriptSites)) checkSite(site);
      content = owned.use(new SimContent({ ...needs, budget, warn }));
      return content;
    }

    function startMatch(service: number, seed: number): void {
      const wasPrepared = content !== undefined;
      const mods = prepare();
      const online = !lobby.content.isOffline();
      const agreed = lobby.content.agreed && (!online || mods.idsHold);
      // Offline, an author's edits apply from the next match. Online, what the others were told must run.
      if (!online && wasPrepared) mods.readScripts();
      mods.registerNow();
      if (!agreed && mods.sources.length > 0)
        log.warn("Sim scripts are off in this match, because its content is not agreed.");
      match = new (loadMatch().RunningMatch)({
        ...{ matchVm, bus, frames, log, service, seed, online, agreed, budget, warn },
        logsTicks: settings.LogTicks,
        envDigest: needs.envDigest,
        modMessages: new Set(mods.messages?.map(({ name }) => name)),
        turnsStarted: () => turns,
        addContributor: (contributor) => contributors.add(contributor),
      });
      match.start(mods.sources);
    }

    function endMatch(): void {
      const ended = match;
      created = match = undefined;
      // The first turn can start before the level's script does, so turns are counted from the match before.
      turns = 0;
      ended?.[Symbol.dispose]();
    }

    owned.use(
      hookFunction(scriptFunctions.createContext, {
        onEnter: (call) => call.arg(0),
        onLeave(_, service) {
          if (created) endMatch();
          const { vm } = LevelScriptService.at(memory, service);
          created = { service, vm, seed: memory.u32(scriptGlobals.logicRandomState) };
        },
      }),
    );
    owned.use(
      hookFunction(scriptFunctions.init, {
        onEnter: (call) => call.arg(0),
        onLeave(_, service) {
          if (match || created?.service !== service) return;
          if (created.vm !== 0 && LevelScriptService.at(memory, service).vm === created.vm)
            startMatch(service, created.seed);
        },
      }),
    );
    owned.use(
      hookFunction(scriptFunctions.destroyContext, {
        onEnter(call) {
          if (created && LuaContext.tryAt(memory, call.arg(0))?.vm === created.vm) endMatch();
        },
      }),
    );
    owned.defer(endMatch);
    owned.defer(() => {
      // At the game's exit there is no match to hand back.
      if (needs.modules.list().some(({ name, state }) => name === "SimBridge" && state !== "stopped")) match?.letGo();
    });
    owned.use(matchVm.onHold.on((event, news) => needs.sandbox.post(`melange.${event}`, news)));
    owned.use(
      bus.on("GameLogic.Turn.Started", ({ path }) => {
        if (path === "post") turns++;
      }),
    );

    const waiting = owned.use(
      frames.onUpdate.on(() => {
        if (prepare().messages) waiting[Symbol.dispose]();
        else prepare().registerWhenSettled();
      }),
    );
    owned.use(lobby.onEnter.on(() => match || content?.readScripts()));

    // What the console starts, such as the per-tick hooks, is this module's to answer for.
    const owner = currentOwner();
    matchVm.checkSyntax = (bytes, path) => {
      for (const site of Object.values({ ...scriptSites, ...luaStateFunctions })) checkSite(site);
      return loadMatch().checkSyntax(bytes, path);
    };
    matchVm.console.match = () => {
      const running = match;
      return (
        running && {
          online: running.online,
          scripts: running.scripts.map(({ id }) => id),
          evaluate: (code, mod) => runAs(owner, () => running.console.evaluate(code, mod)),
          namesIn: (path, mod) => runAs(owner, () => running.console.namesIn(path, mod)),
          reset: () => running.resetConsole(),
        }
      );
    };
    owned.use(
      disposable(() => {
        matchVm.checkSyntax = matchVm.console.match = undefined;
      }),
    );
    const verbs = [
      defineCommand({
        name: "sim.stats",
        summary: "The match's sim tick and seed, the mods' messages, and each script's handlers and faults.",
        run() {
          if (!match) throw new CommandError("No match is running.", "unavailable");
          return { ...match.stats, messages: content?.messages };
        },
      }),
      defineCommand({
        name: "sim.check",
        summary: "Compiles code with the game's own Lua, apart from any match, and gives the error or null.",
        params: object({ code: string() }),
        words: ["code"],
        run: ({ code }) => matchVm.checkSyntax?.(Buffer.from(code), "code") ?? null,
      }),
    ];
    for (const verb of verbs) owned.use(needs.commands.register(verb));
  },
});
