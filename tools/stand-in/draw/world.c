#include "draw/paint.h"

static void draw_models(const World *world) {
  glLightfv(GL_LIGHT0, GL_POSITION, (float[]){TO_SUN.x, TO_SUN.y, TO_SUN.z, 0});
  glEnable(GL_LIGHTING);
  for (int i = 0; i < world->worm_count; i++) worm_draw(&world->worms[i], world->seconds);
  if (world->armed) weapon_draw(world->armed, world->weapon);
  if (world->projectile) projectile_draw(world->projectile);
  glDisable(GL_LIGHTING);
}

void world_draw(const World *world) {
  glDisable(GL_BLEND);
  draw_models(world);
  glEnable(GL_CULL_FACE);
  glShadeModel(GL_FLAT);
  terrain_draw();
  sea_draw(world->water_level, world->seconds);
  glShadeModel(GL_SMOOTH);
  glDisable(GL_CULL_FACE);
  sky_draw();

  glEnable(GL_BLEND);
  glDepthMask(GL_FALSE);
  for (int i = 0; i < world->worm_count; i++) shadow_draw(world->worms[i].position, 1.2f);
  if (world->projectile) shadow_draw(world->projectile->position, 0.8f);
  if (match.running) effects_draw();
  glDepthMask(GL_TRUE);
}
