import { defineSettings, setting, type ValuesOf } from "@melange/core";

export const shaderSettings = defineSettings("MirageShaders", "Lets mods change the game's shaders.", {
  FixFxaa: setting.bool(true, "Fixes the game's FXAA, which does not compile on AMD and Intel."),
  GlslReplace: setting.bool(true, "Lets mods replace a Cg program with GLSL."),
  TestCompile: setting.bool(true, "Compiles an edited shader first, and keeps the running one if that fails."),
  GlslProfile: setting.bool(
    false,
    "For diagnosis: has the game compile its Cg to GLSL. GLSL replacements are then off.",
  ),
  GlslDisabled: setting.list([], "GLSL replacements that are off, as File.cg:Entry. The Shaders panel writes it."),
});

export type ShaderSettings = ValuesOf<typeof shaderSettings>;
