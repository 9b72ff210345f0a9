import { expect, test } from "vitest";
import { limitFiltering } from "./filtering.ts";

test("filtering is cut to what the GPU has, and only then explained", () => {
  const asked = { anisotropy: 16, trilinear: true, lodBias: -3 };
  expect(limitFiltering(asked, { anisotropy: 16, lodBias: 15 })).toEqual({ filtering: asked, fallback: undefined });
  expect(limitFiltering(asked, { anisotropy: 1, lodBias: 2 })).toEqual({
    filtering: { anisotropy: 1, trilinear: true, lodBias: -2 },
    fallback: "Textures are trilinear, LOD bias -2, since this GPU cannot do 16x anisotropic, trilinear, LOD bias -3.",
  });
});
