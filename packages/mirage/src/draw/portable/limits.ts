const megabyte = 1 << 20;

/** Each is for one mod, unless it says otherwise. */
export const limits = {
  /** In one frame, at one stage. */
  shapes: 32_768,
  characters: 65_536,
  /** That boxes, spheres and the like come to. */
  lines: 65_536,
  frames: 600,
  /** How many times over a mod may paint the window in a frame. Unbounded, it could stall the graphics driver. */
  overdraw: 128,
  callbacks: 1000,
  sprites: 4096,
  /** Of all mods. */
  spritesPerStage: 65_536,
  /** Of one mesh. */
  meshVertices: 16_384,
  meshIndices: 49_152,
  meshes: 64,
  keptVertices: 262_144,
  /** Of all mods. */
  allKeptVertices: 1_048_576,
  /** In one frame. */
  meshCalls: 256,
  drawnVertices: 131_072,
  drawnIndices: 1_048_576,
  textures: 256,
  textureSide: 4096,
  textureLayers: 64,
  /** Drivers keep copies of textures in the game's address space. */
  textureBytes: 96 * megabyte,
  /** Of all mods. */
  allTextureBytes: 160 * megabyte,
} as const;

/** What a mod has done when it meets a limit at which the rest is left out. */
export const excesses = {
  shapes: `has more than ${limits.shapes} shapes on the screen`,
  characters: `has more than ${limits.characters} characters on the screen`,
  lines: `has more than ${limits.lines} lines in the world`,
  overdraw: `paints the whole window more than ${limits.overdraw} times in a frame`,
} as const;
