/** The kinds of call that the statistics tell apart, with their captions. */
export const categories = {
  draws: "Draw calls",
  programSwitches: "Shader switches",
  parameterFlushes: "Parameter uploads",
  framebufferBinds: "Framebuffer binds",
  textureBinds: "Texture binds",
  textureUploads: "Texture uploads",
} as const;

export type Category = keyof typeof categories;

const patterns: readonly [Category, RegExp][] = [
  ["draws", /^gl(Draw(Arrays|Elements|RangeElements)|MultiDraw(Arrays|Elements))/],
  ["programSwitches", /^gl(BindProgram(ARB|NV)|UseProgram(ObjectARB)?)$/],
  ["parameterFlushes", /^gl(Named)?Program(Local|Env)Parameter/],
  ["framebufferBinds", /^glBindFramebuffer(EXT)?$/],
  ["textureBinds", /^glBind(Texture(EXT|s)?|MultiTextureEXT)$/],
  ["textureUploads", /^gl(?!Get|Copy).*Tex(ture)?(Sub)?Image/],
];

export function categoryOf(name: string): Category | undefined {
  return patterns.find(([, pattern]) => pattern.test(name))?.[0];
}
