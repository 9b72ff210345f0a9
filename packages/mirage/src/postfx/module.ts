import { type Commands, defineModule, type Modules, type Settings, Unavailable } from "@melange/core";
import type { Jobs } from "@melange/core/jobs";
import type { Frames } from "@melange/engine";
import { guard } from "@melange/native";
import type { Overlay } from "@melange/overlay/portable";
import { lazyModule, type Sandbox } from "@melange/sandbox";
import type { ActiveMods } from "@melange/thumper";
import type { Compat, CompatItem } from "../compat/compat.ts";
import type { Stages } from "../stages/index.ts";
import { loadCodePasses } from "./load-code-passes.cjs";
import { postFxCommands } from "./portable/commands.ts";
import type { Effect } from "./portable/effect.ts";
import { postFxNamespace } from "./portable/namespace.ts";
import { postFxPanel } from "./portable/panel.ts";
import { type PostFxSettings, postFxSettings } from "./portable/settings.ts";
import { Stack } from "./portable/stack.ts";
import { Renderer } from "./renderer.ts";

interface Needs {
  readonly commands: Commands;
  readonly compat: Compat;
  readonly costs: { add(source: () => { id: string; gpuMs: number | undefined }[]): Disposable };
  readonly frames: Frames;
  readonly ini: Settings;
  readonly jobs: Jobs;
  readonly overlay: Overlay;
  readonly sandbox: Sandbox;
  readonly stages: Stages;
  readonly thumper: ActiveMods;
}

function compatItem({ id, modId, state, problem, skipped, notes }: Effect): CompatItem {
  const status = state === "failed" ? state : state === "running" ? "loaded" : "skipped";
  const why = { failed: problem, skipped, off: "switched off", preparing: "still compiling", running: undefined }[
    state
  ];
  return { kind: "effect", id, owner: modId, status, reason: why ?? ([...notes].join(" ") || undefined) };
}

const postFx = defineModule<Needs & { stack: Stack }, PostFxSettings>({
  name: "MiragePostFX",
  settings: postFxSettings,
  start({
    commands,
    compat,
    costs,
    frames,
    ini,
    jobs,
    overlay,
    sandbox,
    stack,
    stages,
    thumper,
    settings,
    log,
    owned,
  }) {
    if (!stages.available) throw new Unavailable("it needs Mirage", { quiet: true });
    owned.use(stack.open(ini, log));
    owned.use(new Renderer(stack, stages, frames, jobs, settings.GpuTimers));
    const readMods = (): void => stack.setMods(thumper.active);
    owned.use(thumper.onChange.on(readMods));
    owned.use(frames.onNextUpdate(readMods));
    owned.use(
      costs.add(() => {
        stack.askForTimes();
        return stack.effects.map(({ modId, state, gpuMs }) => ({
          id: modId,
          gpuMs: state === "running" ? gpuMs : undefined,
        }));
      }),
    );

    const nextFrame = (): Promise<void> => new Promise((resolve) => frames.onNextUpdate(resolve));
    for (const command of postFxCommands(stack, nextFrame)) owned.use(commands.register(command));
    owned.use(
      sandbox.addModule(lazyModule("melange:postfx", () => loadCodePasses().postFxModule(stack, guard).create)),
    );
    owned.use(compat.add(() => stack.effects.map(compatItem)));
    owned.use(overlay.panel(postFxPanel(stack)));
    owned.use(
      overlay.menuItem({
        path: "Mirage/Post-FX/Enabled",
        hotkey: settings.ToggleKey,
        checked: () => !stack.bypass,
        run(): void {
          stack.bypass = !stack.bypass;
          overlay.toast({ title: stack.bypass ? "Post-FX bypassed" : "Post-FX on", seconds: 1.5 });
        },
      }),
    );
  },
});

/** Start it before the mods, whose first lines may use their effects. `wum.postfx` also answers while it is off. */
export function startPostFx(needs: Needs & { readonly modules: Modules }): void {
  const stack = new Stack();
  needs.sandbox.addNamespace(postFxNamespace(stack));
  needs.modules.start(postFx, { ...needs, stack });
}
