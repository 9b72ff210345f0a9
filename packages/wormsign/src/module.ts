import { type Channels, type Commands, defineModule, describeError, stackOf } from "@melange/core";
import {
  type Engine,
  findMatchHandle,
  findMatchVm,
  requireKnownBuild,
  stateSites,
  updateTasks,
  wormsignSites,
} from "@melange/engine";
import { checkSite, hookFunction, memory } from "@melange/native";
import type { Sandbox } from "@melange/sandbox";
import { loadSession } from "./load-session.cjs";
import { RandomTaps } from "./match/random-taps.ts";
import { divergenceEvent, divergencePayload, type WormsignView } from "./namespace.ts";
import type { Session, SessionNeeds } from "./session.ts";
import { type WormsignSettings, wormsignSettings } from "./settings.ts";
import { playFeeds, wormsignVerbs } from "./verbs.ts";

export interface WormsignNeeds extends Engine, Omit<SessionNeeds, "taps" | "settings" | "log"> {
  readonly commands: Commands;
  readonly channels: Channels;
  readonly sandbox: Pick<Sandbox, "post">;
  readonly view: WormsignView;
}

/** Hashes each tick of a match, records it, and replays recordings. */
export const wormsign = defineModule<WormsignNeeds, WormsignSettings>({
  name: "Wormsign",
  settings: wormsignSettings,
  start(context) {
    const { build, frames, ticks, library, overlay, sandbox, view, commands, channels, settings, log, owned } = context;
    requireKnownBuild(build);
    for (const site of [...Object.values(stateSites), ...Object.values(wormsignSites)]) checkSite(site);

    let loaded: Session | undefined;
    const session = (): Session => (loaded ??= owned.use(new (loadSession().Session)({ ...context, taps })));

    // Those of the match being followed.
    let [handle, vm] = [0, 0];
    const noticeEnd = (): void => {
      if (vm === 0 || (findMatchHandle(memory) === handle && findMatchVm(memory) === vm)) return;
      vm = 0;
      taps.watchDraws(true);
      session().tracker.end("match-end");
    };
    const noticeStart = (): void => {
      if (vm !== 0) return;
      vm = findMatchVm(memory);
      if (vm === 0) return;
      handle = findMatchHandle(memory);
      taps.watchDraws(false);
      session().tracker.begin();
    };
    // The menu seeds the generators as it appears, and draws before the scheduler's next frame.
    const taps: RandomTaps = owned.use(new RandomTaps(noticeEnd));
    owned.use(
      hookFunction(updateTasks, {
        onEnter() {
          noticeEnd();
          noticeStart();
        },
      }),
    );

    ticks.available = true;
    view.library = settings.Record ? library : undefined;
    owned.defer(() => {
      ticks.available = false;
      view.library = undefined;
    });
    owned.use(ticks.onDivergence.on((divergence) => sandbox.post(divergenceEvent, divergencePayload(divergence))));
    owned.use(
      ticks.contributors.onFault.on((name, error) =>
        log.error(
          `${name} is left out of this match's mods hash after an error: ${describeError(error)}`,
          stackOf(error),
        ),
      ),
    );
    for (const verb of wormsignVerbs(ticks, library, session)) owned.use(commands.register(verb));
    for (const channel of playFeeds(session)) owned.use(channels.register(channel));
    owned.use(
      overlay.panel({
        id: "wormsign.replay",
        title: "Wormsign/Replay",
        size: [38, 26],
        draw: (ui) => session().panel.draw(ui, frames.count),
      }),
    );
  },
});
