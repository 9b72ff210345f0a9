// The renderer: its draw list, scene targets, shadow map and textures. Evidence: Mirage, in the original Melange.
import {
  bool,
  type CodeSite,
  type FunctionSite,
  field,
  i32,
  type Memory,
  nothing,
  pointer,
  pointerTo,
  struct,
  u8,
  u16,
  u32,
  type ViewOf,
} from "@melange/native/layout";

/** Each holds a pointer, which is null until the game has made the object. */
export const renderGlobals = {
  renderManager: 0x9796f0,
  shaderManager: 0x984ce0,
  postProcess: 0x961d7c,
  options: 0x95a100,
} as const;

export const renderPass = { none: 0, shadow: 1, pictureInPicture: 2, main: 3 } as const;

/** The frame is a list of buckets, drawn in order. Each has a slot for a `SceneFunction` before it and one after. */
export const DrawList = struct("DrawList", {
  firstBucket: field(0x174, pointer),
  bucketsEnd: field(0x178, pointer),
  /** Arrays of pointers, by bucket. */
  pre: field(0x1a4, pointer),
  post: field(0x1b0, pointer),
});
export const bucketBytes = 16;

/** Lives until the game exits. */
export const RenderManager = struct("XOpenGLRenderManager", {
  vtable: field(0, pointer),
  drawList: field(0x54, pointerTo(DrawList)),
  /** Leads to a pointer to the `XCamera`. */
  cameraHolder: field(0x60, pointer),
  pass: field(0x100, i32),
});

/** Methods of the render manager: `(manager, bucket, function)`. */
const setSlot = { convention: "stdcall", params: [pointer, i32, pointer], returns: i32 } as const;
export const slotSetters = { pre: { ...setSlot, slot: 0x90 / 4 }, post: { ...setSlot, slot: 0x94 / 4 } } as const;

export const sceneFunctionClass = 0x8905bc;
/** `callback` is cdecl, and gets an opaque word and the object. */
export const SceneFunction = struct("SceneFunction", { vtable: field(0, pointer), callback: field(0x14, pointer) });

/** Methods of a `SceneFunction`. We take their result for the new count, as in COM. */
const counting = { convention: "stdcall", params: [pointer], returns: u32 } as const;
export const referenceCounting = { addRef: { ...counting, slot: 1 }, release: { ...counting, slot: 2 } } as const;

export const PostProcess = struct("PCPostProcess", {
  /** The window's viewport, read from GL when the targets are made and restored in each frame. */
  viewportX: field(0x68, i32),
  viewportY: field(0x6c, i32),
  viewportWidth: field(0x70, i32),
  viewportHeight: field(0x74, i32),
  /** The next frame steps to the next anti-aliasing mode, and makes the targets anew. */
  rebuildRequested: field(0x78, bool),
  hardwareAaAllowed: field(0x79, bool),
  multisampled: field(0x7a, bool),
  sceneWidth: field(0x7c, i32),
  sceneHeight: field(0x80, i32),
});

/** The graphics part of the game's options. */
export const RenderOptions = struct("AppOptions", {
  samplesAcross: field(0x6c, i32),
  samplesDown: field(0x70, i32),
  fxaa: field(0x74, bool),
  shadowMapSize: field(0x88, u16),
});

/** Its pixels follow at `imagePixelsOffset`, bottom row first. */
export const ImageData = struct("XImageData", { byteCount: field(0x18, u32) });
export const imagePixelsOffset = 0x20;

export const XImage = struct("XImage", {
  /** A `char*`, which may hold a path and an extension. */
  name: field(0x14, pointer),
  /** 0 is RGB; 1 and 2 are RGBA. */
  format: field(0x20, u32),
  width: field(0x2c, u16),
  height: field(0x2e, u16),
  data: field(0x34, pointerTo(ImageData)),
});

export const renderFunctions = {
  /** `(class)` */
  createObject: {
    address: 0x639b83,
    startsWith: "e8 95 ff ff ff",
    convention: "cdecl",
    params: [u32],
    returns: pointer,
  },
  /** Makes the shadow map, as large as the options say. */
  createShadowTargets: {
    address: 0x4d66d0,
    startsWith: "6a ff 68 f0 d1 7c 00",
    convention: "cdecl",
    params: [],
    returns: nothing,
  },
  /** `(XImage, is3D, target)` */
  uploadTexture: {
    address: 0x79dc50,
    startsWith: "83 ec 28 55 56",
    convention: "cdecl",
    params: [pointer, u8, u32],
    returns: nothing,
  },
  /** All passes of a frame. `(manager, milliseconds)` */
  render: {
    address: 0x6f6b58,
    startsWith: "55 8b ec 83 ec 20 53 56 8b 75 08",
    convention: "stdcall",
    params: [pointer, u32],
    returns: u32,
  },
} as const satisfies Record<string, FunctionSite>;

/** A GL upload that returns into this range is of one of the game's textures. */
export const textureUploadCode = { start: renderFunctions.uploadTexture.address, end: 0x79df90 } as const;

/** Unless all of these match, nothing of the renderer may be touched. */
export const rendererSites = {
  createObject: renderFunctions.createObject,
  setPreSlot: { address: 0x6ebd7e, startsWith: "8b 44 24 04 8b 80 a4 01 00 00" },
  setPostSlot: { address: 0x6ebd9d, startsWith: "8b 44 24 04 8b 80 b0 01 00 00" },
  slotCall: { address: 0x6df948, startsWith: "ff 50 14 59 59" },
  composite: { address: 0x61d6b0, startsWith: "64 a1 00 00 00 00 6a ff" },
  beginScene: { address: 0x61f7a0, startsWith: "a1 00 a1 95 00 80 78 74 00" },
  bindProgram: { address: 0x7988b0, startsWith: "57 8b 7c 24 08 80 7f 44 00" },
} as const satisfies Record<string, CodeSite>;

/** For asking the game to make its scene targets anew. */
export const sceneTargetSites = {
  rebuildTest: { address: 0x61f819, startsWith: "80 7e 78 00 0f 84" },
  createTargets: { address: 0x61f190, startsWith: "83 ec 0c 53 55 56 57 8b f1" },
} as const satisfies Record<string, CodeSite>;

export const shadowMapSites = {
  createShadowTargets: renderFunctions.createShadowTargets,
  shadowSizeRead: { address: 0x4d66d0 + 0x2f, startsWith: "a1 00 a1 95 00 0f b7 80 88 00 00 00" },
} as const satisfies Record<string, CodeSite>;

export function findRenderManager(memory: Memory): ViewOf<typeof RenderManager> | undefined {
  return RenderManager.tryAt(memory, memory.pointerAt(renderGlobals.renderManager));
}

export function findPostProcess(memory: Memory): ViewOf<typeof PostProcess> | undefined {
  return PostProcess.tryAt(memory, memory.pointerAt(renderGlobals.postProcess));
}

export function findRenderOptions(memory: Memory): ViewOf<typeof RenderOptions> | undefined {
  return RenderOptions.tryAt(memory, memory.pointerAt(renderGlobals.options));
}
