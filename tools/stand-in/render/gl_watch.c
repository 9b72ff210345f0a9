// Catches code in the engine's slots that leaves GL's state changed or an error pending.
#include "control/control.h"
#include "render/render.h"

enum { UNITS = 16, MOST_VALUES = 16 };

static const GLenum names[] = {
    GL_ACTIVE_TEXTURE, GL_CLIENT_ACTIVE_TEXTURE, GL_ALPHA_TEST, GL_ARRAY_BUFFER_BINDING, GL_BLEND, GL_BLEND_DST_ALPHA,
    GL_BLEND_DST_RGB, GL_BLEND_EQUATION, GL_BLEND_SRC_ALPHA, GL_BLEND_SRC_RGB, GL_COLOR_ARRAY,
    GL_COLOR_ARRAY_BUFFER_BINDING, GL_COLOR_ARRAY_STRIDE, GL_COLOR_CLEAR_VALUE, GL_COLOR_WRITEMASK, GL_CULL_FACE,
    GL_CULL_FACE_MODE, GL_CURRENT_COLOR, GL_CURRENT_PROGRAM, GL_DEPTH_FUNC, GL_DEPTH_RANGE, GL_DEPTH_TEST,
    GL_DEPTH_WRITEMASK, GL_DRAW_BUFFER, GL_DRAW_FRAMEBUFFER_BINDING, GL_ELEMENT_ARRAY_BUFFER_BINDING, GL_FOG,
    GL_FRAGMENT_PROGRAM_ARB, GL_FRONT_FACE, GL_LIGHTING, GL_LINE_WIDTH, GL_MATRIX_MODE, GL_MODELVIEW_MATRIX,
    GL_MODELVIEW_STACK_DEPTH, GL_MULTISAMPLE, GL_NORMAL_ARRAY, GL_PACK_ALIGNMENT, GL_PIXEL_PACK_BUFFER_BINDING,
    GL_PIXEL_UNPACK_BUFFER_BINDING, GL_POLYGON_MODE, GL_POLYGON_OFFSET_FILL, GL_PROJECTION_MATRIX,
    GL_PROJECTION_STACK_DEPTH, GL_READ_BUFFER, GL_READ_FRAMEBUFFER_BINDING, GL_RENDERBUFFER_BINDING, GL_SCISSOR_BOX,
    GL_SCISSOR_TEST, GL_SHADE_MODEL, GL_STENCIL_TEST, GL_STENCIL_WRITEMASK, GL_TEXTURE_2D, GL_TEXTURE_COORD_ARRAY,
    GL_TEXTURE_MATRIX, GL_UNPACK_ALIGNMENT, GL_UNPACK_ROW_LENGTH, GL_VERTEX_ARRAY, GL_VERTEX_ARRAY_BINDING,
    GL_VERTEX_ARRAY_BUFFER_BINDING, GL_VERTEX_ARRAY_STRIDE, GL_VERTEX_PROGRAM_ARB, GL_VIEWPORT, GL_ATTRIB_STACK_DEPTH,
    GL_CLIENT_ATTRIB_STACK_DEPTH,
};

typedef struct {
  float values[COUNT(names)][MOST_VALUES];
  GLint textures[UNITS];
} State;

static bool watching;
static State before;
static u32 checks, errors, changes;
static GLenum last_changed;

static void read_state(State *state) {
  GLint active;
  memset(state, 0, sizeof *state);
  for (int i = 0; i < COUNT(names); i++) glGetFloatv(names[i], state->values[i]);
  glGetIntegerv(GL_ACTIVE_TEXTURE, &active);
  for (int unit = 0; unit < UNITS; unit++) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glGetIntegerv(GL_TEXTURE_BINDING_2D, &state->textures[unit]);
  }
  glActiveTexture(active);
}

static void note_change(GLenum name) {
  changes++;
  last_changed = name;
}

void gl_watch_begin(void) {
  if (watching) read_state(&before);
}

void gl_watch_end(void) {
  if (!watching) return;
  checks++;
  while (glGetError()) errors++;
  State after;
  read_state(&after);
  for (int i = 0; i < COUNT(names); i++)
    if (memcmp(before.values[i], after.values[i], sizeof after.values[i])) note_change(names[i]);
  for (int unit = 0; unit < UNITS; unit++)
    if (before.textures[unit] != after.textures[unit]) note_change(GL_TEXTURE0 + unit);
}

VERB("render.watch", watch_gl) {
  watching = true;
  answer("{\"checks\":%u,\"errors\":%u,\"changes\":%u,\"lastChanged\":\"0x%04x\"}", checks, errors, changes,
         last_changed);
}
