// The renderer in the real game's shape: passes over numbered buckets, with a slot before and after each.
#pragma once
#include "app/vec3.h"
#include "render/gl_extensions.h"
#include "services/objects.h"

typedef enum { PASS_NONE, PASS_SHADOW, PASS_MAIN = 3 } Pass;
enum { BUCKETS = 165 };

// Counts new GL contexts. A name made in an earlier one means nothing.
extern u32 context_serial;

// --- draw_list.c

void draw_list_start(void);
// `draw` runs in the main pass and, if it `casts_shadow`, in the shadow pass too.
void draw_list_fill(int bucket, void (*draw)(void), bool casts_shadow);
// Puts the engine's own objects into their slots and empties the others, as a new scene does.
void draw_list_reset_slots(void);
void draw_list_render(void);
// A main pass in which only other people's slot objects run.
void draw_list_run_slots(void);
int draw_list_foreign_slots(void);
Pass current_pass(void);
// While loading, and with /NODRAW, the passes and their slots run but the engine draws nothing.
bool drawing_skipped(void);
// Also false with /NOWORLD.
bool world_is_drawn(void);

// --- view.c. Matrices are in glLoadMatrixf order.

typedef struct XCamera {
  void *const *methods;
  u8 unknown[0x10];
  float view[16], inverse_view[16], projection[16];
  u8 frustum[0x30];
  float left, right, bottom, top, near_plane, far_plane;
  bool orthographic;
  Vec3 eye, target, up;
  bool view_stale, inverse_stale, frustum_stale;
} XCamera;
FIELD_AT(XCamera, left, 0x104);
FIELD_AT(XCamera, eye, 0x120);
FIELD_AT(XCamera, view_stale, 0x144);

extern XCamera main_camera;

void view_aim(Vec3 eye, Vec3 target);
const float *__stdcall engine_camera_view(XCamera *camera) __asm__("_engine_camera_view");
const float *__stdcall engine_camera_inverse_view(XCamera *camera) __asm__("_engine_camera_inverse_view");
void matrix_look(float view[16], Vec3 eye, Vec3 target, Vec3 up);
Vec3 matrix_turn(const float matrix[16], Vec3 direction);

// --- targets.c

void targets_start(void);
void targets_adopt_context(void);
void __thiscall engine_begin_scene(PostProcess *self);
void __thiscall engine_composite(PostProcess *self);

// --- shadow_map.c

extern struct ShadowMap {
  GLuint texture, framebuffer;
  int size;
  float matrix[16];  // From the world to the map's coordinates and depth.
} shadow_map;

void engine_create_shadow_targets(void);
// It covers `radius` round the origin.
void shadow_map_start(Vec3 to_sun, float radius);
void shadow_map_begin(void);
void shadow_map_end(void);

// --- images.c

// Paints an image by calling `texel` for each pixel, and uploads it. The texture is left bound.
typedef struct {
  const char *name;
  int width, height;
  bool mipmapped, has_alpha;
  void (*texel)(int x, int y, u8 rgba[4]);
  GLuint texture;
  u32 context_serial;
} Image;

void image_load(Image *image);

// --- gl_watch.c

// Brackets code that is not the engine's, and notes any state that it leaves changed.
void gl_watch_begin(void);
void gl_watch_end(void);
