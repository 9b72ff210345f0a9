// What the files that draw ask of one another. A colour is a Vec3 of red, green and blue.
#pragma once
#include "app/window.h"
#include "match/match.h"
#include <GL/gl.h>

#define WHITE ((Vec3){1, 1, 1})
#define GOLD ((Vec3){1, 0.82f, 0.25f})
#define HAZE ((Vec3){0.80f, 0.89f, 0.95f})
#define TO_SUN ((Vec3){-0.62f, 0.58f, 0.53f})

extern const Vec3 team_colours[MAX_TEAMS];

static inline void paint_colour(Vec3 colour, float alpha) { glColor4f(colour.x, colour.y, colour.z, alpha); }
static inline void paint_vertex(Vec3 v) { glVertex3f(v.x, v.y, v.z); }

typedef struct {
  const Worm *worms, *armed;
  int worm_count;
  Weapon weapon;
  const Projectile *projectile;
  float water_level, seconds;
} World;

// The 3D scene, from wherever the camera is. It leaves blending on.
void world_draw(const World *world);
void terrain_draw(void);
void sea_draw(float level, float seconds);
void sky_draw(void);
void models_start(void);
void worm_draw(const Worm *worm, float seconds);
void weapon_draw(const Worm *worm, Weapon weapon);
void projectile_draw(const Projectile *projectile);
void shadow_draw(Vec3 position, float radius);
void effects_start(void);
void effects_draw(void);

// Window pixels, origin top left. The top left 420 by 260 are left to mods.
typedef enum { LEFT, CENTRE, RIGHT } Alignment;
void text_start(void);
float text_width(const char *text, int size);
// `size` is the side of one of a letter's 5 by 7 dots.
void text_draw(float x, float y, int size, Alignment alignment, Vec3 colour, const char *format, ...) PRINTF_LIKE(6, 7);
void box_draw(float x, float y, float width, float height, Vec3 colour, float alpha);
void panel_draw(float x, float y, float width, float height);
void hud_draw(void);

void menu_draw_world(void);
void menu_draw_hud(void);
