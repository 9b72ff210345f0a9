import { ApiError, defineFunction, defineNamespace, type Input, type Namespace, t } from "@melange/sandbox";
import type { Graphics } from "./parts.ts";

function oneOf(...options: number[]): Input<number | undefined> {
  const expected = `${options.join(", ")} or nil`;
  // Types of plain numbers let a mod pass what it has read from its settings.
  return t.optional({
    ...t.integer,
    expected,
    number(value): number {
      if (!options.includes(value)) throw new ApiError(`${expected} expected, got ${value}`);
      return value;
    },
  });
}

const { integer, boolean } = t;
const flags = { modRequest: boolean, available: boolean };
const noShadows = { size: 0, effective: 0, vanilla: 0, modRequest: false };
const noScene = { x: 1, y: 1, effective: 0, sceneWidth: 0, sceneHeight: 0, multisampled: false, modRequest: false };

export function graphicsNamespace(graphics: Graphics): Namespace {
  const doc =
    "Asks for clearer textures, finer shadows and smoother edges. The largest request among the mods applies from the next frame, " +
    "unless `Melange.ini` says otherwise or it does not fit. A request ends when its mod stops or is reloaded.";
  return defineNamespace("graphics", doc, {
    setTextureFiltering: defineFunction({
      doc:
        "Replaces the manifest's three texture keys with trilinear filtering at an anisotropy of 1, 2, 4, 8 or 16, or " +
        "with 0 for no request. Nil goes back to the manifest's.",
      params: [["anisotropy", oneOf(0, 1, 2, 4, 8, 16)]],
      run: (mod, anisotropy) => graphics.requests.ask(mod, "anisotropy", anisotropy),
    }),
    setShadowMapSize: defineFunction({
      doc:
        "Replaces the manifest's `graphics.shadowMapSize` with 512, 1024, 2048 or 4096, or with 0 for no request. " +
        "Nil goes back to the manifest's. False if the shadow map cannot be changed in this game.",
      params: [["size", oneOf(0, 512, 1024, 2048, 4096)]],
      returns: boolean,
      run(mod, size) {
        graphics.requests.ask(mod, "shadowMapSize", size);
        return graphics.shadows !== undefined;
      },
    }),
    shadowMap: defineFunction({
      doc: "The shadow map's side now, as merged from all requests (0 for none), and as the game itself would have it.",
      params: [],
      returns: t.record({ size: integer, effective: integer, vanilla: integer, ...flags }),
      run: () => ({ ...(graphics.shadows?.state ?? noShadows), available: graphics.shadows !== undefined }),
    }),
    setSupersample: defineFunction({
      doc: "Asks for 2 (1x2) or 4 (2x2) samples a pixel, or with 0 or nil for none. False if that cannot be had in this game.",
      params: [["samples", oneOf(0, 2, 4)]],
      returns: boolean,
      run(mod, samples) {
        graphics.requests.ask(mod, "samples", samples);
        return graphics.supersample !== undefined;
      },
    }),
    supersample: defineFunction({
      doc:
        "The factors and the scene's size now, and the samples as merged from all requests (0 for none). " +
        "`multisampled` means that the game's `/SSAA` runs at the window's size instead.",
      params: [],
      returns: t.record({
        ...{ x: integer, y: integer, effective: integer, sceneWidth: integer, sceneHeight: integer },
        ...{ multisampled: boolean, ...flags },
      }),
      run: () => ({ ...(graphics.supersample?.state ?? noScene), available: graphics.supersample !== undefined }),
    }),
  });
}
