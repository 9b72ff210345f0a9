import { ColorUtils, type Material as GltfMaterial, type Texture } from "@gltf-transform/core";
import { BadInput } from "../errors.ts";
import type { Picture } from "../image.ts";
import type { Material, Wrap } from "./material.ts";

/** Reads a PNG or a JPEG. `label` names it in errors. */
export type Decode = (bytes: Uint8Array, mimeType: string, label: string) => Picture;

const wraps: Record<number, Wrap> = { 33071: "clamp", 33648: "mirror" };

/** The game's strings have one byte for each character. */
const plainName = (name: string): string => name.replace(/[^ -~]/gu, "_");

/** Takes a material's base colour, its texture, its alpha mode and its sides. Each texture is decoded once. */
export function materialReader(decode: Decode): (material: GltfMaterial) => Material {
  const materials = new Map<GltfMaterial, Material>();
  const pictures = new Map<Texture, Picture>();

  function textureOf(material: GltfMaterial): Material["texture"] {
    const [texture, info] = [material.getBaseColorTexture(), material.getBaseColorTextureInfo()];
    if (!texture || !info) return undefined;
    const [name, bytes] = [texture.getName() || texture.getURI() || material.getName(), texture.getImage()];
    if (!bytes) throw new BadInput(`its texture ${texture.getURI() || name} is missing`);
    const picture = pictures.get(texture) ?? decode(bytes, texture.getMimeType(), `its texture ${name}`);
    pictures.set(texture, picture);
    const wrap = [wraps[info.getWrapS()] ?? "repeat", wraps[info.getWrapT()] ?? "repeat"] as const;
    return { name: plainName(name), picture, wrap };
  }

  function convert(material: GltfMaterial): Material {
    const factor = material.getBaseColorFactor();
    // glTF's factor is linear, and the game multiplies colours as they are shown.
    const shown = ColorUtils.convertLinearToSRGB(factor, [...factor]).map((value) => Math.round(value * 1e4) / 1e4);
    const alphas = { OPAQUE: undefined, BLEND: "blend", MASK: material.getAlphaCutoff() } as const;
    return {
      ...{ name: plainName(material.getName()), colour: shown, texture: textureOf(material) },
      ...{ doubleSided: material.getDoubleSided(), alpha: alphas[material.getAlphaMode()] },
    };
  }

  return (material) => {
    const known = materials.get(material) ?? convert(material);
    materials.set(material, known);
    return known;
  };
}
