import type { Filtering } from "../graphics/portable/requests.ts";

export const vanillaFiltering: Filtering = { anisotropy: 0, trilinear: false, lodBias: 0 };

export function sameFiltering(a: Filtering, b: Filtering): boolean {
  return (
    Math.max(a.anisotropy, 1) === Math.max(b.anisotropy, 1) && a.trilinear === b.trilinear && a.lodBias === b.lodBias
  );
}

export function describeFiltering({ anisotropy, trilinear, lodBias }: Filtering): string {
  const parts = [
    anisotropy > 1 ? `${anisotropy}x anisotropic` : [],
    trilinear ? "trilinear" : "bilinear",
    lodBias === 0 ? [] : `LOD bias ${lodBias}`,
  ];
  return parts.flat().join(", ");
}

/** What a GPU can do of a request. `anisotropy` is 1 if it has none. */
export function limitFiltering(
  asked: Filtering,
  most: { readonly anisotropy: number; readonly lodBias: number },
): { filtering: Filtering; fallback: string | undefined } {
  const filtering = {
    anisotropy: Math.min(asked.anisotropy, most.anisotropy),
    trilinear: asked.trilinear,
    lodBias: Math.sign(asked.lodBias) * Math.min(Math.abs(asked.lodBias), most.lodBias),
  };
  const fallback = sameFiltering(filtering, asked)
    ? undefined
    : `Textures are ${describeFiltering(filtering)}, since this GPU cannot do ${describeFiltering(asked)}.`;
  return { filtering, fallback };
}
