// Meshes from mods' bundles, with their colour and texture. They are lit on the CPU, and drawn by fixed-function GL.
#include "draw/mesh.h"
#include "weapons/meshes.h"

#define NO_SHADER ((Vec3){0.85f, 0.25f, 0.75f})

static struct Placed {
  const Triangles *mesh;
  float place[16];
} placed[8];
static int placed_count;

void mod_models_clear(void) { placed_count = 0; }

bool mod_model_add(const char *name) {
  const Triangles *mesh = mesh_named(name);
  if (!mesh || placed_count == COUNT(placed)) return mesh;
  placed[placed_count].mesh = mesh;
  glGetFloatv(GL_MODELVIEW_MATRIX, placed[placed_count++].place);
  return true;
}

static const XomValue *being_loaded;

// The file's first row is the bottom one, as GL's is.
static void copy_texel(int x, int y, u8 *texel) {
  u32 channels = being_loaded[PICTURE_FORMAT].integer ? 4 : 3, first = (y * being_loaded[PICTURE_WIDTH].integer + x) * channels;
  XomValue bytes = being_loaded[PICTURE_BYTES];
  for (u32 i = 0; i < channels && first + i < bytes.count; i++) texel[i] = bytes.items[first + i].integer;
}

static GLuint texture_of(const XomObject *picture) {
  static struct {
    const XomObject *picture;
    Image image;
  } known[64];
  int slot = 0;
  while (slot < COUNT(known) - 1 && known[slot].picture && known[slot].picture != picture) slot++;
  Image *image = &known[slot].image;
  if (known[slot].picture == picture && image->context_serial == context_serial) return image->texture;
  known[slot].picture = picture;
  being_loaded = picture->fields;
  *image = (Image){being_loaded[PICTURE_NAME].text, being_loaded[PICTURE_WIDTH].integer, being_loaded[PICTURE_HEIGHT].integer,
                   false, being_loaded[PICTURE_FORMAT].integer != 0, copy_texel, image->texture, image->context_serial};
  image_load(image);
  return image->texture;
}

static void draw_triangle(const Corner corners[3], const float place[16]) {
  Vec3 points[3], colour = in_daylight(corners->surface ? corners->surface->colour : NO_SHADER);
  for (int i = 0; i < 3; i++)
    points[i] = vec3_add(matrix_turn(place, from_game_units(corners[i].position)), *(const Vec3 *)(place + 12));
  for (int i = 0; i < 3; i++) {
    Vec3 normal = matrix_turn(place, corners[i].normal);
    normal = vec3_dot(normal, normal) > 0 ? vec3_unit(normal) : triangle_normal(points[0], points[1], points[2]);
    paint_colour(vec3_scale(colour, 0.65f + 0.35f * fmaxf(vec3_dot(normal, vec3_unit(TO_SUN)), 0)), 1);
    glTexCoord2f(corners[i].u, corners[i].v);
    paint_vertex(to_game_units(points[i]));
  }
}

void mod_models_draw(void) {
  if (!placed_count) return;
  bool shown = current_pass() == PASS_MAIN;
  if (shown) material_use_none(), glLoadMatrixf(main_camera.view);
  glPushAttrib(GL_ENABLE_BIT | GL_TEXTURE_BIT | GL_CURRENT_BIT);
  glActiveTexture(GL_TEXTURE0);
  for (const struct Placed *it = placed; it < placed + placed_count; it++)
    for (const Corner *next = it->mesh->corners, *end = next + it->mesh->count; next < end;) {
      const Surface *surface = next->surface;
      if (shown && surface && surface->picture) glBindTexture(GL_TEXTURE_2D, texture_of(surface->picture)), glEnable(GL_TEXTURE_2D);
      else glDisable(GL_TEXTURE_2D);
      glBegin(GL_TRIANGLES);
      for (; next < end && next->surface == surface; next += 3) draw_triangle(next, it->place);
      glEnd();
    }
  glPopAttrib();
}
