import { resolve } from "node:path";
import {
  type Commands,
  defineModule,
  describeError,
  type Log,
  type Modules,
  type Settings,
  Unavailable,
} from "@melange/core";
import { cgImports, type Frames } from "@melange/engine";
import { HookError, hookFunction, host } from "@melange/native";
import type { Overlay } from "@melange/overlay/portable";
import type { Sandbox } from "@melange/sandbox";
import type { ActiveMods } from "@melange/thumper";
import type { Compat } from "../compat/compat.ts";
import type { Textures } from "../draw/portable/textures.ts";
import type { GlHub } from "../hub/index.ts";
import type { Stages } from "../stages/index.ts";
import { glslProfile } from "./cg.ts";
import { shaderCommands } from "./commands.ts";
import { isFxaaOn, setFxaa } from "./fxaa.ts";
import { ShadersPanel } from "./panel.ts";
import type { Files } from "./portable/compose.ts";
import { GameShaders } from "./portable/game-shaders.ts";
import { Library } from "./portable/library.ts";
import { shadersNamespace } from "./portable/namespace.ts";
import { Replacements } from "./portable/replacements.ts";
import { type ShaderSettings, shaderSettings } from "./portable/settings.ts";
import { ShaderMods } from "./shader-mods.ts";

const cgGlVertex = 8;

interface Needs {
  readonly commands: Commands;
  readonly compat: Compat;
  readonly frames: Frames;
  readonly hub: GlHub;
  readonly overlay: Overlay;
  readonly stages: Stages;
  readonly textures: Textures;
  readonly thumper: ActiveMods;
}

const gameFolders = new Map<string, Files>();

function filesIn(folder: string): Files {
  const files = gameFolders.get(folder) ?? new GameShaders(resolve(host.gameFolder, folder));
  gameFolders.set(folder, files);
  return files;
}

const compileToGlsl = (): Disposable =>
  hookFunction(cgImports.getLatestProfile, { onEnter: (call) => call.skip(glslProfile(call.arg(0) - cgGlVertex)) });

const mirageShaders = defineModule<Needs & { library: Library }, ShaderSettings>({
  name: "MirageShaders",
  settings: shaderSettings,
  start({ commands, compat, frames, hub, library, overlay, stages, textures, thumper, settings, log, owned }) {
    if (!stages.available) throw new Unavailable("Mirage is off", { quiet: true });
    // cgGL.dll fetches its GL functions once, so this cannot wait for a replacement to be added.
    if (!hub.installed && settings.GlslReplace && library.replacements.all.length > 0) hub.install();
    let shaders: ShaderMods;
    try {
      shaders = owned.use(new ShaderMods({ frames, hub, library, log, settings, textures, filesIn }));
      if (settings.GlslProfile) owned.use(compileToGlsl());
    } catch (error) {
      throw error instanceof HookError ? new Unavailable(error.message) : error;
    }
    const followTags = (): void => {
      const files = thumper.active.flatMap(({ id, dir, manifest: { graphics } }) =>
        graphics.textureTags ? { id, dir, file: graphics.textureTags } : [],
      );
      shaders.useTags(files).catch((error: unknown) => log.error(`Texture tags are off: ${describeError(error)}`));
    };
    followTags();
    owned.use(thumper.onChange.on(followTags));
    for (const command of shaderCommands(shaders)) owned.use(commands.register(command));
    owned.use(compat.add(() => shaders.compatItems()));
    owned.use(overlay.panel(new ShadersPanel(shaders)));
    owned.use(overlay.menuItem({ path: "Mirage/Shaders/Reload all", run: () => shaders.reload() }));
    const toggleFxaa = (): void => {
      const text = setFxaa(!isFxaaOn());
      if (text) overlay.toast({ title: "FXAA stays off", text, kind: "warning" });
    };
    owned.use(overlay.menuItem({ path: "Mirage/Shaders/FXAA", checked: isFxaaOn, run: toggleFxaa }));
  },
});

interface StartNeeds extends Needs {
  readonly ini: Settings;
  readonly logs: Log;
  readonly modules: Modules;
  readonly sandbox: Sandbox;
}

/** Start it after Thumper and the GL trace. `wum.shaders` also answers while it is off. */
export function startShaders(needs: StartNeeds): void {
  const { ini, logs, modules, sandbox, thumper } = needs;
  const disabled = ini.peek(shaderSettings.name, "GlslDisabled", shaderSettings.keys.GlslDisabled);
  const library = new Library({
    folders: () => thumper.active.map(({ id, dir, manifest }) => ({ id, dir, folder: manifest.assets.shaders })),
    game: filesIn("CG"),
    replacements: new Replacements(disabled, (list) => ini.set(shaderSettings, "GlslDisabled", list)),
    log: logs.category("mirageshaders"),
  });
  thumper.onChange.on(() => library.refresh());
  library.samplers.usable = false;
  sandbox.addNamespace(shadersNamespace(library, needs.textures));
  modules.start(mirageShaders, { ...needs, library });
}
