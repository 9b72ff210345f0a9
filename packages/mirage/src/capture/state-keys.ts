// The keys of a capture's state, by shape, each with the enum that GL is asked for.

export const switches = {
  blend: "BLEND",
  depthTest: "DEPTH_TEST",
  depthMask: "DEPTH_WRITEMASK",
  stencilTest: "STENCIL_TEST",
  alphaTest: "ALPHA_TEST",
  cullFace: "CULL_FACE",
  scissorTest: "SCISSOR_TEST",
  lighting: "LIGHTING",
  fog: "FOG",
  texture2D: "TEXTURE_2D",
  vertexArray: "VERTEX_ARRAY",
  texCoordArray: "TEXTURE_COORD_ARRAY",
  colorArray: "COLOR_ARRAY",
  normalArray: "NORMAL_ARRAY",
  multisample: "MULTISAMPLE",
  arbVertexProgram: "VERTEX_PROGRAM_ARB",
  arbFragmentProgram: "FRAGMENT_PROGRAM_ARB",
};

export const integers = {
  blendSrc: "BLEND_SRC",
  blendDst: "BLEND_DST",
  depthFunc: "DEPTH_FUNC",
  stencilFunc: "STENCIL_FUNC",
  stencilRef: "STENCIL_REF",
  stencilValueMask: "STENCIL_VALUE_MASK",
  stencilWriteMask: "STENCIL_WRITEMASK",
  stencilZPass: "STENCIL_PASS_DEPTH_PASS",
  alphaFunc: "ALPHA_TEST_FUNC",
  cullMode: "CULL_FACE_MODE",
  matrixMode: "MATRIX_MODE",
  shadeModel: "SHADE_MODEL",
  unpackAlignment: "UNPACK_ALIGNMENT",
  unpackRowLength: "UNPACK_ROW_LENGTH",
  drawBuffer: "DRAW_BUFFER",
  glslProgram: "CURRENT_PROGRAM",
  arrayBuffer: "ARRAY_BUFFER_BINDING",
  elementBuffer: "ELEMENT_ARRAY_BUFFER_BINDING",
  unpackBuffer: "PIXEL_UNPACK_BUFFER_BINDING",
  framebuffer: "FRAMEBUFFER_BINDING",
  activeTexture: "ACTIVE_TEXTURE",
  clientActiveTexture: "CLIENT_ACTIVE_TEXTURE",
  textureBinding2D: "TEXTURE_BINDING_2D",
  attribStackDepth: "ATTRIB_STACK_DEPTH",
  clientAttribStackDepth: "CLIENT_ATTRIB_STACK_DEPTH",
  modelviewStackDepth: "MODELVIEW_STACK_DEPTH",
  projectionStackDepth: "PROJECTION_STACK_DEPTH",
  textureStackDepth: "TEXTURE_STACK_DEPTH",
};

/** One query whose parts each have a key. */
export const parts = {
  VIEWPORT: ["viewportX", "viewportY", "viewportW", "viewportH"],
  SCISSOR_BOX: ["scissorX", "scissorY", "scissorW", "scissorH"],
  POLYGON_MODE: ["polygonModeFront", "polygonModeBack"],
};

export const arraysByLength = {
  16: { modelviewMatrix: "MODELVIEW_MATRIX", projectionMatrix: "PROJECTION_MATRIX", textureMatrix: "TEXTURE_MATRIX" },
  4: {
    currentColor: "CURRENT_COLOR",
    colorClearValue: "COLOR_CLEAR_VALUE",
    fogColor: "FOG_COLOR",
    blendColor: "BLEND_COLOR",
  },
  2: { depthRange: "DEPTH_RANGE", maxViewportDims: "MAX_VIEWPORT_DIMS" },
  1: {
    depthClearValue: "DEPTH_CLEAR_VALUE",
    polygonOffset: "POLYGON_OFFSET_FACTOR",
    polygonOffsetUnits: "POLYGON_OFFSET_UNITS",
    lineWidth: "LINE_WIDTH",
    pointSize: "POINT_SIZE",
    fogStart: "FOG_START",
    fogEnd: "FOG_END",
    fogDensity: "FOG_DENSITY",
    fogMode: "FOG_MODE",
    blendEquation: "BLEND_EQUATION",
    blendSrcRgb: "BLEND_SRC_RGB",
    blendDstRgb: "BLEND_DST_RGB",
    blendSrcAlpha: "BLEND_SRC_ALPHA",
    blendDstAlpha: "BLEND_DST_ALPHA",
    frontFace: "FRONT_FACE",
    stencilFail: "STENCIL_FAIL",
    stencilZFail: "STENCIL_PASS_DEPTH_FAIL",
    stencilClearValue: "STENCIL_CLEAR_VALUE",
    readBuffer: "READ_BUFFER",
    packAlignment: "PACK_ALIGNMENT",
    packRowLength: "PACK_ROW_LENGTH",
    unpackSkipRows: "UNPACK_SKIP_ROWS",
    unpackSkipPixels: "UNPACK_SKIP_PIXELS",
    drawFramebuffer: "DRAW_FRAMEBUFFER_BINDING",
    readFramebuffer: "READ_FRAMEBUFFER_BINDING",
    renderbuffer: "RENDERBUFFER_BINDING",
    packBuffer: "PIXEL_PACK_BUFFER_BINDING",
  },
};

/** These arrays also have a key that ends in `Hash`. */
export const hashed = ["projectionMatrix", "modelviewMatrix", "textureMatrix", "currentColor"];

/** Each has the key `enabled_<its value>`. */
export const capabilities = [
  ...["POLYGON_OFFSET_FILL", "NORMALIZE", "COLOR_MATERIAL", "DITHER", "LINE_SMOOTH", "POINT_SMOOTH", "POLYGON_SMOOTH"],
  ...["TEXTURE_1D", "TEXTURE_GEN_S", "TEXTURE_GEN_T", "CLIP_PLANE0", "LIGHT0", "COLOR_LOGIC_OP", "AUTO_NORMAL"],
  ...["INDEX_ARRAY", "EDGE_FLAG_ARRAY"],
];
