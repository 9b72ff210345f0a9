// One depth map of the whole level, as the sun sees it.
#include "app/switches.h"
#include "render/programs.h"
#include "render/render.h"

int engine_shadow_map_size(void);

struct ShadowMap shadow_map;
static int first_size = 1024;
static float sun_view[16], sun_radius;
static GLint window_viewport[4];

SWITCH(SHADOWMAP) { first_size = max(atoi(value), 16); }

SITE_BODY void create_shadow_targets_body(void) {
  glDeleteTextures(1, &shadow_map.texture);
  glDeleteFramebuffers(1, &shadow_map.framebuffer);
  int size = shadow_map.size = engine_shadow_map_size();
  glGenTextures(1, &shadow_map.texture);
  glBindTexture(GL_TEXTURE_2D, shadow_map.texture);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, size, size, 0, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, NULL);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_R_TO_TEXTURE);
  glGenFramebuffers(1, &shadow_map.framebuffer);
  glBindFramebuffer(GL_FRAMEBUFFER, shadow_map.framebuffer);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, shadow_map.texture, 0);
  glDrawBuffer(GL_NONE);
  glReadBuffer(GL_NONE);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

void shadow_map_start(Vec3 to_sun, float radius) {
  if (!configuration->shadow_map_size) configuration->shadow_map_size = first_size;
  engine_create_shadow_targets();
  sun_radius = radius;
  matrix_look(sun_view, to_sun, (Vec3){0}, (Vec3){0, 1, 0});
  for (int i = 0; i < 16; i++) {
    int row = i % 4;
    float scale = row == 3 ? 1 : (row == 2 ? -0.5f : 0.5f) / radius;
    shadow_map.matrix[i] = sun_view[i] * scale + (i >= 12 && row < 3 ? 0.5f : 0);
  }
}

void shadow_map_begin(void) {
  programs_disable();
  glGetIntegerv(GL_VIEWPORT, window_viewport);
  glBindFramebuffer(GL_FRAMEBUFFER, shadow_map.framebuffer);
  glViewport(0, 0, shadow_map.size, shadow_map.size);
  glDisable(GL_SCISSOR_TEST);
  glDisable(GL_TEXTURE_2D);
  glClear(GL_DEPTH_BUFFER_BIT);
  glMatrixMode(GL_PROJECTION);
  glLoadIdentity();
  glOrtho(-sun_radius, sun_radius, -sun_radius, sun_radius, -sun_radius, sun_radius);
  glMatrixMode(GL_MODELVIEW);
  glLoadMatrixf(sun_view);
  glEnable(GL_POLYGON_OFFSET_FILL);
  glPolygonOffset(3, 4000);
}

void shadow_map_end(void) {
  glDisable(GL_POLYGON_OFFSET_FILL);
  glViewport(window_viewport[0], window_viewport[1], window_viewport[2], window_viewport[3]);
}
