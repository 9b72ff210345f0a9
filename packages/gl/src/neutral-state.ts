import * as GL from "./constants.ts";
import type { GlBatch, GlContext } from "./context.ts";

function capabilitiesOf(gl: GlContext): number[] {
  const capabilities = [
    ...[GL.ALPHA_TEST, GL.BLEND, GL.COLOR_LOGIC_OP, GL.DEPTH_TEST, GL.SCISSOR_TEST, GL.STENCIL_TEST],
    ...[GL.COLOR_MATERIAL, GL.COLOR_SUM, GL.FOG, GL.LIGHTING],
    ...[GL.CULL_FACE, GL.POLYGON_OFFSET_FILL, GL.POLYGON_SMOOTH, GL.POLYGON_STIPPLE],
    ...[GL.MULTISAMPLE, GL.SAMPLE_ALPHA_TO_COVERAGE],
    ...[GL.TEXTURE_GEN_S, GL.TEXTURE_GEN_T, GL.TEXTURE_GEN_R, GL.TEXTURE_GEN_Q],
    ...Array.from({ length: gl.integer(GL.MAX_CLIP_PLANES) }, (_, plane) => GL.CLIP_PLANE0 + plane),
  ];
  // Not through cgGLDisableProfile: Cg remembers what it has enabled.
  if (gl.hasExtension("GL_ARB_vertex_program")) capabilities.push(GL.VERTEX_PROGRAM_ARB);
  if (gl.hasExtension("GL_ARB_fragment_program")) capabilities.push(GL.FRAGMENT_PROGRAM_ARB);
  if (gl.has(3, "GL_ARB_framebuffer_sRGB")) capabilities.push(GL.FRAMEBUFFER_SRGB);
  return capabilities;
}

function recordNoTextures(gl: GlContext, batch: GlBatch): void {
  const targets = [GL.TEXTURE_1D, GL.TEXTURE_2D, GL.TEXTURE_3D, GL.TEXTURE_CUBE_MAP];
  if (gl.has(3.1, "GL_ARB_texture_rectangle")) targets.push(GL.TEXTURE_RECTANGLE);
  for (let unit = gl.integer(GL.MAX_TEXTURE_UNITS) - 1; unit >= 0; unit--) {
    batch.add("glActiveTexture", GL.TEXTURE0 + unit);
    for (const target of targets) batch.add("glDisable", target);
  }
  batch.add("glTexEnvi", GL.TEXTURE_ENV, GL.TEXTURE_ENV_MODE, GL.MODULATE);
}

/** An array left enabled could point at memory that the game has freed. */
function recordNoArrays(gl: GlContext, batch: GlBatch): void {
  const arrays = [GL.VERTEX_ARRAY, GL.COLOR_ARRAY, GL.NORMAL_ARRAY, GL.SECONDARY_COLOR_ARRAY];
  for (const array of [...arrays, GL.FOG_COORD_ARRAY, GL.INDEX_ARRAY, GL.EDGE_FLAG_ARRAY]) {
    batch.add("glDisableClientState", array);
  }
  batch.add("glBindBuffer", GL.ELEMENT_ARRAY_BUFFER, 0);
  for (let index = gl.integer(GL.MAX_VERTEX_ATTRIBS) - 1; index >= 0; index--) {
    batch.add("glDisableVertexAttribArray", index);
  }
  for (let unit = gl.integer(GL.MAX_TEXTURE_COORDS) - 1; unit >= 0; unit--) {
    batch.add("glClientActiveTexture", GL.TEXTURE0 + unit);
    batch.add("glDisableClientState", GL.TEXTURE_COORD_ARRAY);
  }
}

/** Plain fixed-function drawing: no tests, programs, textures or arrays, with texture unit 0 active. */
export function recordNeutralState(gl: GlContext, batch: GlBatch): void {
  recordNoTextures(gl, batch);
  recordNoArrays(gl, batch);
  for (const capability of capabilitiesOf(gl)) batch.add("glDisable", capability);
  batch.add("glShadeModel", GL.SMOOTH);
  batch.add("glColorMask", 1, 1, 1, 1);
  batch.add("glPolygonMode", GL.FRONT_AND_BACK, GL.FILL);
  batch.add("glBlendEquation", GL.FUNC_ADD);
}

/** Makes uploads and read-backs copy tight rows, unchanged. Apart from the rest, since most frames have neither. */
export function recordPlainPixels(batch: GlBatch): void {
  for (const name of [GL.PACK_ALIGNMENT, GL.UNPACK_ALIGNMENT]) batch.add("glPixelStorei", name, 1);
  const packing = [GL.PACK_ROW_LENGTH, GL.PACK_SKIP_PIXELS, GL.PACK_SKIP_ROWS];
  const unpacking = [GL.UNPACK_ROW_LENGTH, GL.UNPACK_SKIP_PIXELS, GL.UNPACK_SKIP_ROWS];
  for (const name of [...packing, ...unpacking]) batch.add("glPixelStorei", name, 0);
  for (const name of [GL.RED_SCALE, GL.GREEN_SCALE, GL.BLUE_SCALE, GL.ALPHA_SCALE]) {
    batch.add("glPixelTransferi", name, 1);
  }
  for (const name of [GL.RED_BIAS, GL.GREEN_BIAS, GL.BLUE_BIAS, GL.ALPHA_BIAS, GL.MAP_COLOR]) {
    batch.add("glPixelTransferi", name, 0);
  }
}
