export const effectStages = ["PostWorld", "Final"] as const;
export type EffectStage = (typeof effectStages)[number];

export const paramTypes = ["float", "vec2", "vec3", "color", "int", "bool"] as const;
export const targetFormats = ["rgba8", "rgba16f", "r8", "rg8"] as const;
export type TargetFormat = (typeof targetFormats)[number];

/** Where an effect stands until the player says otherwise. */
export interface Placement {
  readonly title: string;
  readonly stage: EffectStage;
  readonly order: number;
  readonly enabled: boolean;
}

export interface ParamDefinition {
  readonly name: string;
  readonly type: (typeof paramTypes)[number];
  /** One to four, which is also the parameter's size. */
  readonly defaults: readonly number[];
  readonly min: number;
  readonly max: number;
  readonly label: string;
  readonly hidden: boolean;
}

export interface TextureDefinition {
  readonly name: string;
  readonly file: string;
  readonly filter: "linear" | "nearest";
  readonly wrap: "clamp" | "repeat";
  /** Of `file=`. */
  readonly line: number;
}

/** What a pass can sample, under the name of its uniform. `index` counts the effect's passes or textures. */
export type PassInput = { readonly sampler: string } & (
  | { readonly kind: "scene" | "depth" }
  | { readonly kind: "pass" | "texture"; readonly index: number }
);

export interface PassDefinition {
  readonly name: string;
  readonly shader: string;
  readonly scale: number;
  /** Whose size `scale` multiplies. They differ under supersampling. */
  readonly relative: "scene" | "window";
  readonly format: TargetFormat;
  readonly inputs: readonly PassInput[];
  readonly defines: readonly (readonly [name: string, value: string])[];
  /** Of `shader=`. */
  readonly line: number;
}

/** An `effect.ini`. */
export interface EffectDefinition extends Placement {
  readonly params: readonly ParamDefinition[];
  readonly textures: readonly TextureDefinition[];
  readonly passes: readonly PassDefinition[];
}

export const effectIni = "effect.ini";

/** Fails one effect. Its message is for the effect's author. */
export class EffectError extends Error {}

export function errorAt(file: string, line: number, reason: string): EffectError {
  return new EffectError(`${file}(${line}): ${reason}`);
}

/** Someone's text, short enough for a message. */
export const quote = (text: string): string => `"${text.length > 60 ? `${text.slice(0, 60)}...` : text}"`;
