import { type Channels, type Commands, defineModule, implement, type Signal, supply } from "@melange/core";
import type { Overlay, Ui } from "@melange/overlay/portable";
import type { Sandbox } from "@melange/sandbox";
import type { ActiveMods } from "@melange/thumper";
import { type CostReport, costChannels, costMethods } from "../methods.ts";
import { drawCosts } from "../overlay/cost-panel.ts";
import type { CostMeter } from "./meter.ts";

interface Needs {
  readonly costs: CostMeter;
  readonly thumper: ActiveMods;
  readonly sandbox: Sandbox;
  readonly overlay: Overlay;
  readonly commands: Commands;
  readonly channels: Channels;
  readonly frames: { readonly count: number; readonly onUpdate: Pick<Signal<[frame: number]>, "on"> };
}

const reportMilliseconds = 500;

export const modCost = defineModule<Needs>({
  name: "ModCost",
  doc: "Shows what each mod costs. It measures only while someone looks.",
  start({ costs, thumper, sandbox, overlay, commands, channels, frames, owned }) {
    owned.use(costs.add(() => sandbox.running.map(({ id }) => ({ id, bytes: sandbox.usage(id).bytes }))));

    /** Each says whether it still wants the meter to run. */
    const watchers = new Set<() => boolean>();
    let running: DisposableStack | undefined;
    owned.defer(() => running?.dispose());
    function endFrame(): void {
      costs.endFrame();
      for (const watcher of watchers) if (!watcher()) watchers.delete(watcher);
      if (watchers.size > 0) return;
      running?.dispose();
      running = undefined;
    }
    function watch(watcher: () => boolean): void {
      watchers.add(watcher);
      if (running) return;
      sandbox.measureMemory();
      running = new DisposableStack();
      running.use(costs.start());
      running.use(frames.onUpdate.on(endFrame));
    }

    const measure = (count: number): Promise<CostReport> =>
      new Promise((done) => {
        // The frame under way is not whole.
        let left = count + 1;
        watch(() => {
          if (--left === 0) done(costs.report(thumper.active, count));
          return left > 0;
        });
      });
    for (const command of implement(costMethods, { "mods.cost": ({ frames }) => measure(frames) })) {
      owned.use(commands.register(command));
    }
    const feeds = supply(costChannels, {
      cost(_, feed): void {
        watch(() => !feed.owned.disposed);
        feed.every(reportMilliseconds, () => feed.send(costs.report(thumper.active)));
      },
    });
    for (const channel of feeds) owned.use(channels.register(channel));

    let shown: { report: CostReport; at: number } | undefined;
    let drawnAt = 0;
    const isOnScreen = (): boolean => frames.count - drawnAt < 2;
    function draw(ui: Ui): void {
      drawnAt = frames.count;
      watch(isOnScreen);
      const now = performance.now();
      if (!shown || now - shown.at > reportMilliseconds) shown = { report: costs.report(thumper.active), at: now };
      drawCosts(ui, shown.report);
    }
    owned.use(overlay.panel({ id: "thumper.cost", title: "Thumper/Cost by mod", size: [48, 20], draw }));
  },
});
