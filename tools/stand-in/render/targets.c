// The scene's framebuffer in each anti-aliasing mode, and its copy to the window.
#include "app/switches.h"
#include "render/programs.h"
#include "render/render.h"
#include "services/post_process.h"

void __thiscall engine_create_targets(PostProcess *self);

typedef struct {
  int across, down;
  bool fxaa;
} Mode;

static const Mode modes[] = {{1, 1, false}, {1, 2, false}, {2, 2, false}, {2, 4, false}, {4, 4, false}, {1, 1, true}};

static Mode first_mode = {1, 1, false};
static bool hardware_disabled;
static GLuint textures[2], renderbuffers[2], framebuffers[2];
enum { COLOUR, DEPTH };
enum { RESOLVED, MULTISAMPLED };
static ProgramRecord *quad_program, *copy_1x1, *copy_2x4, *copy_fxaa, *copy_fxaa_sepia;

SWITCH(FXAA) { first_mode.fxaa = true; }
SWITCH(DISABLEHARDWAREAA) { hardware_disabled = true; }
SWITCH(SSAA) {
  for (int i = 1; i < COUNT(modes) - 1; i++)
    if (modes[i].across * modes[i].down == atoi(value)) first_mode = modes[i];
}

static int samples(void) { return configuration->ssaa_across * configuration->ssaa_down; }
static bool uses_renderbuffers(const PostProcess *self) { return self->multisampled && samples() > 1; }

static void attach_texture(int which, GLenum attachment, GLenum internal_format, GLenum format, GLenum type) {
  // Names are kept across rebuilds, so a name says nothing about a size.
  if (!textures[which]) glGenTextures(1, &textures[which]);
  glBindTexture(GL_TEXTURE_2D, textures[which]);
  glTexImage2D(GL_TEXTURE_2D, 0, internal_format, post_process->scene_width, post_process->scene_height, 0, format,
               type, NULL);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  // The depth texture keeps GL's mipmap filter, and compares: it cannot be sampled as it is.
  if (which == COLOUR) glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  else glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_R_TO_TEXTURE);
  glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, textures[which], 0);
}

static void attach_renderbuffer(int which, GLenum attachment, GLenum format) {
  GLint most;
  glGetIntegerv(GL_MAX_SAMPLES, &most);
  glBindRenderbuffer(GL_RENDERBUFFER, renderbuffers[which]);
  glRenderbufferStorageMultisample(GL_RENDERBUFFER, min(samples(), most), format, post_process->scene_width,
                                   post_process->scene_height);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffers[which]);
}

SITE_BODY void __thiscall create_targets_body(PostProcess *self) {
  glGetIntegerv(GL_VIEWPORT, self->viewport);
  // The game's bug: nothing clears this.
  if (self->hardware_allowed && samples() > 1) self->multisampled = true;
  self->scene_width = self->viewport[2] * (self->multisampled ? 1 : configuration->ssaa_across);
  self->scene_height = self->viewport[3] * (self->multisampled ? 1 : configuration->ssaa_down);

  glDeleteFramebuffers(2, framebuffers);
  glDeleteRenderbuffers(2, renderbuffers);
  glGenFramebuffers(2, framebuffers);
  glGenRenderbuffers(2, renderbuffers);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffers[RESOLVED]);
  attach_texture(COLOUR, GL_COLOR_ATTACHMENT0, GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE);
  attach_texture(DEPTH, GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8);
  if (uses_renderbuffers(self)) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffers[MULTISAMPLED]);
    attach_renderbuffer(COLOUR, GL_COLOR_ATTACHMENT0, GL_RGBA8);
    attach_renderbuffer(DEPTH, GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8);
  }
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

static void set_mode(Mode mode) {
  configuration->ssaa_across = mode.across;
  configuration->ssaa_down = mode.down;
  configuration->fxaa = mode.fxaa;
}

SITE_BODY void __thiscall step_mode_body(PostProcess *self) {
  int at = COUNT(modes) - 1;
  for (int i = 0; i < COUNT(modes) - 1 && !configuration->fxaa; i++)
    if (modes[i].across == configuration->ssaa_across && modes[i].down == configuration->ssaa_down) at = i;
  set_mode(modes[(at + 1) % COUNT(modes)]);
  engine_create_targets(self);
  self->rebuild_requested = false;
}

SITE_BODY void __thiscall begin_scene_body(PostProcess *self) {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffers[uses_renderbuffers(self)]);
  glViewport(0, 0, self->scene_width, self->scene_height);
  glDisable(GL_SCISSOR_TEST);
  glDisable(GL_TEXTURE_2D);
  glDisable(GL_BLEND);
  if (!drawing_skipped()) glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

static void feed_copy(void) {
  Vec3 colour = {0};
  float weight = post_process_sepia(&colour);
  feed_texture("texture0", textures[COLOUR]);
  feed_floats("texelSize", 2, (float[]){1.0f / post_process->scene_width, 1.0f / post_process->scene_height});
  feed_floats("sepia", 4, (float[]){colour.x, colour.y, colour.z, weight});
}

static void feed_nothing(void) {}

static void copy_scene(const PostProcess *self) {
  ProgramRecord *fxaa = self->sepia ? copy_fxaa_sepia : copy_fxaa;
  bool wide = !self->multisampled && samples() > 4;
  if (!(configuration->fxaa && programs_use(quad_program, fxaa))) programs_use(quad_program, wide ? copy_2x4 : copy_1x1);
  glDisable(GL_BLEND);
  glDisable(GL_DEPTH_TEST);
  glBegin(GL_TRIANGLES);
  glVertex2f(-1, -1);
  glVertex2f(3, -1);
  glVertex2f(-1, 3);
  glEnd();
  glEnable(GL_DEPTH_TEST);
}

SITE_BODY void __thiscall composite_body(PostProcess *self) {
  if (uses_renderbuffers(self) && !drawing_skipped()) {
    int width = self->scene_width, height = self->scene_height;
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffers[RESOLVED]);
    glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
  }
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glViewport(self->viewport[0], self->viewport[1], self->viewport[2], self->viewport[3]);
  if (!drawing_skipped()) copy_scene(self);
}

void targets_adopt_context(void) {
  for (int i = 0; i < 2; i++) textures[i] = renderbuffers[i] = framebuffers[i] = 0;
  engine_create_targets(post_process);
}

void targets_start(void) {
  post_process_create();
  const char *path = "CG/PostProcess.cg";
  quad_program = program_create(VERTEX_PROGRAM, path, "QuadVertexMain", feed_nothing);
  copy_1x1 = program_create(FRAGMENT_PROGRAM, path, "Copy1x1", feed_copy);
  copy_2x4 = program_create(FRAGMENT_PROGRAM, path, "Copy2x4", feed_copy);
  copy_fxaa = program_create(FRAGMENT_PROGRAM, path, "CopyFxaa", feed_copy);
  copy_fxaa_sepia = program_create(FRAGMENT_PROGRAM, path, "CopyFxaaSepia", feed_copy);
  set_mode(first_mode);
  post_process->hardware_allowed = !hardware_disabled;
  engine_create_targets(post_process);
}
