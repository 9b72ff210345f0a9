// Binds the mods' textures for a replacement, and knows the tag of the game's texture that it is drawing.
#include <string.h>
#include "feed.h"

enum { UNITS = 32, CACHED_TAGS = 4096, UNKNOWN = -1 };

typedef struct {
  GLuint name;
  BOOL found;
  Register values[2];
} Tag;

Mirror tag_mirror;

static Tag tags[CACHED_TAGS];
// Followed only while there are tags. Asking GL before each draw could stall it.
static GLint active_unit, on_unit[UNITS];
static GLuint on_mod_unit[MOD_UNITS];
static uint32_t samplers_seen;

void textures_forget_bindings(void) {
  active_unit = UNKNOWN;
  memset(on_unit, UNKNOWN, sizeof on_unit);
  memset(on_mod_unit, 0, sizeof on_mod_unit);
}

// With 0, all.
EXPORT void forget_tag(GLuint name) {
  if (name) tags[name % CACHED_TAGS].name = 0;
  else memset(tags, 0, sizeof tags);
}

void textures_forget(void) {
  textures_forget_bindings();
  forget_tag(0);
}

static GLint ask(GLenum what) {
  GLint answer = 0;
  glGetIntegerv(what, &answer);
  return answer;
}

static void activate(GLenum unit) { GL_FUNCTION(PFNGLACTIVETEXTUREPROC, "glActiveTexture")(unit); }

void textures_bind(const Sampler *samplers, uint32_t count) {
  // A deleted texture's name can come back as another's.
  if (samplers_seen != feed.samplers_version) memset(on_mod_unit, 0, sizeof on_mod_unit);
  samplers_seen = feed.samplers_version;
  GLenum before = 0;
  for (uint32_t index = 0; index < count; index++) {
    if (on_mod_unit[index] == samplers[index].name) continue;
    if (!before) before = ask(GL_ACTIVE_TEXTURE);
    activate(GL_TEXTURE0 + FIRST_MOD_UNIT + index);
    glBindTexture(samplers[index].target, on_mod_unit[index] = samplers[index].name);
  }
  if (before) activate(before);
}

static GLuint texture_on(uint32_t unit) {
  if (on_unit[unit] != UNKNOWN) return on_unit[unit];
  active_unit = ask(GL_ACTIVE_TEXTURE) - GL_TEXTURE0;
  activate(GL_TEXTURE0 + unit);
  on_unit[unit] = ask(GL_TEXTURE_BINDING_2D);
  activate(GL_TEXTURE0 + active_unit);
  return on_unit[unit];
}

void textures_find_tag(uint32_t unit) {
  static const Tag none;
  GLuint name = unit < UNITS ? texture_on(unit) : 0;
  Tag *cached = &tags[name % CACHED_TAGS];
  if (name && cached->name != name) {
    *cached = (Tag){.name = name};
    cached->found = feed.describe_texture(name, cached->values) != 0;
  }
  const Tag *tag = name ? cached : &none;
  if (unit < UNITS) feed.draws[tag->found]++;
  for (int index = 0; index < 2; index++) tag_mirror.version += copy_register(tag_mirror.registers[index], tag->values[index]);
}

// Handlers for the GL hub.

static void note_binding(GLint unit, GLenum target, GLuint name) {
  if (target != GL_TEXTURE_2D) return;
  if (unit == UNKNOWN || !pairs_call_counts()) textures_forget_bindings();
  else if ((uint32_t)unit < UNITS) on_unit[unit] = name;
}

EXPORT void on_glActiveTexture(uint32_t *stack) { active_unit = pairs_call_counts() ? (GLint)stack[1] - GL_TEXTURE0 : UNKNOWN; }
EXPORT void on_glBindTexture(uint32_t *stack) { note_binding(active_unit, stack[1], stack[2]); }
EXPORT void on_glBindMultiTextureEXT(uint32_t *stack) { note_binding(stack[1] - GL_TEXTURE0, stack[2], stack[3]); }
EXPORT void on_glDeleteTextures(void) { textures_forget_bindings(); }
EXPORT void on_glPopAttrib(void) { textures_forget_bindings(); }
