// What the files that draw ask of one another. A colour is a Vec3 of red, green and blue.
#pragma once
#include "app/window.h"
#include "match/match.h"
#include "render/render.h"

#define WHITE ((Vec3){1, 1, 1})
#define GOLD ((Vec3){1, 0.82f, 0.25f})
#define HAZE ((Vec3){0.80f, 0.89f, 0.95f})
#define SAND ((Vec3){0.96f, 0.85f, 0.58f})
#define SHALLOW_WATER ((Vec3){0.20f, 0.76f, 0.80f})
#define DEEP_WATER ((Vec3){0.05f, 0.38f, 0.68f})
#define TO_SUN ((Vec3){-0.62f, 0.58f, 0.53f})

extern const Vec3 team_colours[MAX_TEAMS];

// What the time of day makes of white.
extern Vec3 daylight;
static inline Vec3 in_daylight(Vec3 c) { return (Vec3){c.x * daylight.x, c.y * daylight.y, c.z * daylight.z}; }

static inline void paint_colour(Vec3 colour, float alpha) { glColor4f(colour.x, colour.y, colour.z, alpha); }
static inline void paint_vertex(Vec3 v) { glVertex3f(v.x, v.y, v.z); }

typedef struct {
  const Worm *worms, *active;
  int worm_count;
  bool armed;
  const Variable *weapon;
  const Projectile *projectile;
  float water_level, seconds;
} World;

// What this frame shows.
extern World world;

typedef enum { GROUND, BEACH, FOLIAGE, WORM, WATER, MATERIALS } Material;
void materials_start(void);
void materials_load_images(void);
// Does nothing in the shadow pass.
void material_use(Material material);
// Fixed-function GL, in the match's units.
void material_use_none(void);

void sky_draw(void);
void terrain_draw(void);
void trees_draw(void);
void level_land_draw(void);
void level_props_draw(void);
Vec3 level_daylight(void);
void sea_draw(void);
void models_pose(void);
void models_draw(void);
void active_worm_draw(void);
void mod_models_clear(void);
// Places a mesh from a mod's bundle by the current matrix. False if there is none of that name.
bool mod_model_add(const char *name);
void mod_models_draw(void);
void effects_start(void);
void effects_draw(void);

// Window pixels, origin top left. The top left 420 by 260 are left to mods.
typedef enum { LEFT, CENTRE, RIGHT } Alignment;
void text_start(void);
void text_bind(void);
float text_width(const char *text, int size);
// `size` is the side of one of a letter's 5 by 7 dots.
void text_draw(float x, float y, int size, Alignment alignment, Vec3 colour, const char *format, ...) PRINTF_LIKE(6, 7);
void box_draw(float x, float y, float width, float height, Vec3 colour, float alpha);
void panel_draw(float x, float y, float width, float height);
void hud_draw_labels(void);
void hud_draw(void);

// Also aims the camera.
World menu_world(void);
void menu_draw_hud(void);
// Of the level that is chosen, or null.
const char *menu_level_title(void);
