import { currentContext, GL } from "@melange/gl";
import type { GlFacts } from "./report.ts";

/** With the extension that a limit needs, if OpenGL 2.1 lacks it. */
const limits: readonly [name: keyof typeof GL, extension?: string][] = [
  ["MAX_TEXTURE_SIZE"],
  ["MAX_TEXTURE_IMAGE_UNITS"],
  ["MAX_TEXTURE_COORDS"],
  ["MAX_DRAW_BUFFERS"],
  ["MAX_VERTEX_UNIFORM_COMPONENTS"],
  ["MAX_FRAGMENT_UNIFORM_COMPONENTS"],
  ["MAX_RENDERBUFFER_SIZE", "GL_ARB_framebuffer_object"],
  ["MAX_SAMPLES", "GL_ARB_framebuffer_object"],
  ["MAX_TEXTURE_MAX_ANISOTROPY", "GL_EXT_texture_filter_anisotropic"],
];

export function readGlFacts(): GlFacts | null {
  const gl = currentContext();
  if (!gl) return null;
  const text = (name: keyof typeof GL): string => gl.string(GL[name]);
  const offered = limits.filter(([, extension]) => !extension || gl.hasExtension(extension));
  return {
    vendor: text("VENDOR"),
    renderer: text("RENDERER"),
    version: text("VERSION"),
    glsl: text("SHADING_LANGUAGE_VERSION"),
    limits: Object.fromEntries(offered.map(([name]) => [`GL_${name}`, gl.integer(GL[name])])),
    extensions: text("EXTENSIONS").split(" ").filter(Boolean).sort(),
  };
}
