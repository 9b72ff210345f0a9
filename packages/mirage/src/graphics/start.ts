import type { Modules } from "@melange/core";
import type { Sandbox } from "@melange/sandbox";
import type { ActiveMods } from "@melange/thumper";
import { display } from "../display/module.ts";
import type { Textures } from "../draw/portable/textures.ts";
import { mirageShadows } from "../shadows/module.ts";
import { liveRenderer } from "../supersample/live-renderer.ts";
import { mirageSupersample } from "../supersample/module.ts";
import { SceneTargets } from "../supersample/scene-targets.ts";
import { mirageTextures } from "../textures/module.ts";
import { liveLimits } from "./live-limits.ts";
import { graphicsNamespace } from "./portable/namespace.ts";
import { graphicsPanel } from "./portable/panel.ts";
import type { Graphics } from "./portable/parts.ts";
import { Requests } from "./portable/requests.ts";
import type { GraphicsServices } from "./run-part.ts";

interface Needs extends GraphicsServices {
  readonly modules: Modules;
  readonly sandbox: Sandbox;
  readonly textures: Textures;
  readonly thumper: ActiveMods;
}

/** Texture clarity, shadows, supersampling and fullscreen. `wum.graphics` and the panel also answer while they are off. */
export function startGraphics(needs: Needs): void {
  const { frames, ini, modules, overlay, sandbox, textures, thumper } = needs;
  const graphics: Graphics = { requests: new Requests(thumper, ini) };
  thumper.onChange.on(() => graphics.requests.onChange.emit());
  const followFiltering = (): void =>
    textures.setAnisotropy(Math.max(graphics.requests.filtering.effective.anisotropy, 1));
  graphics.requests.onChange.on(followFiltering);
  frames.onNextUpdate(followFiltering);
  sandbox.addNamespace(graphicsNamespace(graphics));
  overlay.panel(graphicsPanel(graphics));
  const shared = { ...needs, graphics, targets: new SceneTargets(liveRenderer(frames), liveLimits) };
  for (const module of [mirageTextures, mirageShadows, mirageSupersample, display]) modules.start(module, shared);
}
