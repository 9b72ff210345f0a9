import { type Commands, defineModule, type Modules, type Settings } from "@melange/core";
import type { Frames } from "@melange/engine";
import type { Overlay } from "@melange/overlay/portable";
import type { Sandbox } from "@melange/sandbox";
import type { ActiveMods } from "@melange/thumper";
import { postFxNamespace } from "./portable/namespace.ts";
import { type PostFxSettings, postFxSettings } from "./portable/settings.ts";
import { Stack } from "./portable/stack.ts";

interface Needs {
  readonly commands: Commands;
  readonly frames: Frames;
  readonly ini: Settings;
  readonly overlay: Overlay;
  readonly sandbox: Sandbox;
  readonly thumper: ActiveMods;
}

const postFx = defineModule<Needs & { stack: Stack }, PostFxSettings>({
  name: "MiragePostFX",
  settings: postFxSettings,
  start({ frames, ini, stack, thumper, log, owned }) {
    owned.use(stack.open(ini, log));
    const readMods = (): void => stack.setMods(thumper.active);
    owned.use(thumper.onChange.on(readMods));
    owned.use(frames.onNextUpdate(readMods));
  },
});

/** Start it before the mods, whose first lines may use their effects. `wum.postfx` also answers while it is off. */
export function startPostFx(needs: Needs & { readonly modules: Modules }): void {
  const stack = new Stack();
  needs.sandbox.addNamespace(postFxNamespace(stack));
  needs.modules.start(postFx, { ...needs, stack });
}
