// Turns the settings into switches and parameters of the effects in postfx/.
import { hashOf } from "./hash.ts";
import type { Quality } from "./qualities.ts";
import type { Settings } from "./settings.ts";
import type { Theme } from "./themes.ts";

export const effectId = (name: string): string => `${wum.mod.id}/${name}`;

/**
 * The player can adjust an effect in the Post-FX panel, and that should last until its preset changes. So a hash of the
 * preset is saved with the values, and an effect that already has it is left alone, also after a restart.
 */
function usePreset(name: string, on: boolean, params: Record<string, number | boolean> = {}): void {
  const id = effectId(name);
  const preset = hashOf(JSON.stringify([on, params]));
  if (wum.postfx.getParam(id, "preset")?.[0] === preset) return;
  wum.postfx.enable(id, on);
  for (const [param, value] of Object.entries({ ...params, preset })) wum.postfx.setParam(id, param, Number(value));
}

let supersamplingWatch: number | undefined;

/** Supersampling smooths the edges by itself, but it starts a moment after it is asked for, or not at all. */
function chooseAntiAliasing(samples: number): void {
  const { y, multisampled } = wum.graphics.supersample();
  usePreset("smaa", samples === 0 || y < 2 || multisampled);
}

export function applyEffects(quality: Quality, theme: Theme, settings: Settings): void {
  const { on, strength, detailed, cinematic, samples } = quality;
  wum.timers.cancel(supersamplingWatch);
  if (!on) {
    switchAllOff();
    return;
  }
  const lens = cinematic && settings.lens;
  const isDusk = settings.look === "Dusk";
  usePreset("occlusion", detailed, { strength, contact: cinematic });
  usePreset("atmosphere", detailed, {
    haze: theme.haze * strength,
    sunGlow: theme.sunGlow * strength,
    clouds: theme.clouds * strength,
    bloom: strength,
    shafts: cinematic ? theme.sunGlow : 0,
    distanceBlur: cinematic && settings.distanceBlur,
    dirt: lens,
    flare: lens ? theme.sunGlow : 0,
  });
  usePreset("grade", true, {
    // It makes up for the light that occlusion and clouds take.
    exposure: theme.exposure + (detailed ? 0.18 * strength : 0),
    contrast: strength,
    golden: isDusk ? 0 : theme.warmth * strength,
    dusk: isDusk ? 0.5 + strength / 2 : 0,
  });
  chooseAntiAliasing(samples);
  if (samples > 0) supersamplingWatch = wum.timers.every(1, () => chooseAntiAliasing(samples));
  usePreset("sharpen", true, { amount: strength });
  usePreset("lens", cinematic && (settings.lens || settings.grain), { fringes: lens, grain: settings.grain });
}

/** Also those that the player has switched on by hand. */
function switchAllOff(): void {
  for (const { id, own } of wum.postfx.list()) {
    if (!own) continue;
    wum.postfx.enable(id, false);
    wum.postfx.setParam(id, "preset", -1);
  }
}
