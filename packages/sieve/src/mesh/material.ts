import { addObject } from "../edit.ts";
import { addImage, type Picture } from "../image.ts";
import type { XomFile, XomObject } from "../model.ts";

const addressModes = { repeat: 1, mirror: 2, clamp: 3 } as const;
export type Wrap = keyof typeof addressModes;

export interface Material {
  readonly name: string;
  /** Red, green, blue and alpha from 0 to 1, as they are shown. They multiply the texture. */
  readonly colour: readonly number[];
  readonly texture?: { readonly name: string; readonly picture: Picture; readonly wrap: readonly [Wrap, Wrap] };
  readonly doubleSided: boolean;
  /** Blended, or cut out below this alpha. Otherwise it is opaque. */
  readonly alpha?: "blend" | number;
}

// The engine's enums, by the names in Xom2Xml's XEnum.md.
const [modulate, linear, greaterOrEqual, cullOff, normalizeAlways, sourceAlpha, oneMinusSourceAlpha] = [
  1, 2, 6, 0, 1, 6, 7,
];
const [black, white] = [
  [0, 0, 0, 1],
  [1, 1, 1, 1],
];

/** Gives each material one shader, and each picture one image. A shader has the classes that the game's weapons' have. */
export function shaderMaker(file: XomFile): (material: Material) => XomObject {
  const shaders = new Map<Material, XomObject>();
  const images = new Map<Picture, XomObject>();

  function addStage({ name, picture, wrap: [across, up] }: NonNullable<Material["texture"]>): XomObject {
    const Texture = images.get(picture) ?? addImage(file, name, picture);
    images.set(picture, Texture);
    return addObject(file, "XOglTextureMap", {
      ...{ Texture, Enable: true, Blend: modulate, BlendColor: [...white], MaxAnisotropy: 1 },
      ...{ AddressModeS: addressModes[across], AddressModeT: addressModes[up] },
      ...{ MagFilter: linear, MinFilter: linear, MipFilter: linear },
    });
  }

  function addShader({ name, colour, texture, doubleSided, alpha }: Material): XomObject {
    const Attributes = [
      addObject(file, "XMaterial", {
        Diffuse: [...colour],
        Ambient: [...colour],
        Specular: [...black],
        Emissive: [...black],
      }),
      addObject(file, "XLightingEnable", { Enable: true, Normalize: normalizeAlways, AmbientColor: [...black] }),
    ];
    if (doubleSided) Attributes.push(addObject(file, "XCullFace", { CullMode: cullOff }));
    if (alpha === "blend") {
      Attributes.push(addObject(file, "XBlendModeGL", { SourceFactor: sourceAlpha, DestFactor: oneMinusSourceAlpha }));
    } else if (alpha !== undefined) {
      Attributes.push(
        addObject(file, "XAlphaTest", { Enable: true, CompareFunction: greaterOrEqual, RefValue: alpha }),
      );
    }
    return addObject(file, "XSimpleShader", {
      Name: name,
      TextureStages: texture ? [addStage(texture)] : [],
      Attributes,
    });
  }

  return (material) => {
    const shader = shaders.get(material) ?? addShader(material);
    shaders.set(material, shader);
    return shader;
  };
}
