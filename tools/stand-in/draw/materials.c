// The programs and textures that the world is drawn with, and the values that the engine sends them.
#include "control/control.h"
#include "draw/paint.h"
#include "match/land.h"
#include "render/programs.h"

#define SUN_LIGHT ((Vec3){0.80f, 0.72f, 0.54f})
#define SKY_LIGHT ((Vec3){0.47f, 0.53f, 0.65f})

enum { SIDE = 64 };

static void store(u8 *rgb, Vec3 colour) {
  rgb[0] = 255 * clamp(colour.x, 0, 1), rgb[1] = 255 * clamp(colour.y, 0, 1), rgb[2] = 255 * clamp(colour.z, 0, 1);
}

// Noise that repeats every SIDE texels.
static float tiled_noise(u32 seed, float x, float y, float feature) {
  float across = x / SIDE, down = y / SIDE, u = x / feature, v = y / feature, period = SIDE / feature;
  float top = noise(seed, u + period, v + period) * (1 - across) + noise(seed, u, v + period) * across;
  float bottom = noise(seed, u + period, v) * (1 - across) + noise(seed, u, v) * across;
  return top * (1 - down) + bottom * down;
}

static float grain(int x, int y) { return 0.84f + 0.1f * tiled_noise(3, x, y, 1) + 0.08f * tiled_noise(4, x, y, 4); }
static void paint_ground(int x, int y, u8 *rgb) { store(rgb, vec3_scale(WHITE, grain(x, y))); }
static void paint_sand(int x, int y, u8 *rgb) { store(rgb, vec3_scale(SAND, grain(x, y))); }
static void paint_skin(int x, int y, u8 *rgb) { store(rgb, vec3_scale(WHITE, 0.96f + 0.04f * tiled_noise(5, x, y, 4))); }

static void paint_ramp(int x, int y, u8 *rgb) {
  (void)y;
  store(rgb, in_daylight(vec3_mix(DEEP_WATER, SHALLOW_WATER, (float)x / SIDE)));
}

static void paint_environment(int x, int y, u8 *rgb) {
  (void)x;
  store(rgb, in_daylight(vec3_mix(HAZE, (Vec3){0.27f, 0.53f, 0.90f}, (float)y / SIDE)));
}

static void paint_ripples(int x, int y, u8 *rgb) {
  Vec3 slope = {tiled_noise(6, x, y, 3) - 0.5f, tiled_noise(7, x, y, 3) - 0.5f, 1.6f};
  store(rgb, vec3_scale(vec3_add(vec3_unit(slope), WHITE), 0.5f));
}

enum { GROUND_IMAGE, SAND_IMAGE, SKIN_IMAGE, RAMP_IMAGE, RIPPLE_IMAGE, ENVIRONMENT_IMAGE };
static Image images[] = {
    {"Themes/Island/Ground.tga", SIDE, SIDE, true, .texel = paint_ground},
    {"Themes/Island/Sand.tga", SIDE, SIDE, true, .texel = paint_sand},
    {"WormSkin", SIDE, SIDE, true, .texel = paint_skin},
    {"WaterRamp", SIDE, 1, false, .texel = paint_ramp},
    {"WaterNormals", SIDE, SIDE, true, .texel = paint_ripples},
    {"WaterEnvironment", SIDE, SIDE, false, .texel = paint_environment},
};

void materials_load_images(void) {
  for (int i = 0; i < COUNT(images); i++) image_load(&images[i]);
}

static Vec3 light_in_eye_space(void) { return matrix_turn(main_camera.view, vec3_unit(TO_SUN)); }

static void feed_camera(void) {
  feed_matrix("view", main_camera.view);
  feed_matrix("projection", main_camera.projection);
}

static void feed_land_vertex(void) {
  feed_camera();
  feed_matrix("shadowMatrix", shadow_map.matrix);
  feed_vec3("globalLightDir", light_in_eye_space());
}

static void feed_land(int image) {
  feed_texture("shadowMap", shadow_map.texture);
  feed_texture("texture0", images[image].texture);
  feed_vec3("shadowSize", (Vec3){shadow_map.size, shadow_map.size, 0});
  feed_vec3("globalDiffuse", SUN_LIGHT);
  feed_vec3("globalAmbient", SKY_LIGHT);
  feed_vec3("globalSpecular", vec3_scale(SUN_LIGHT, 0.3f));
  feed_vec3("globalFresnel", vec3_scale(WHITE, 0.35f));
}

static void feed_ground(void) { feed_land(GROUND_IMAGE); }
static void feed_beach(void) { feed_land(SAND_IMAGE); }

static float model_shift;

static void feed_model_vertex(void) {
  feed_camera();
  feed_matrix("model", (float[16]){[0] = 1, [5] = 1, [10] = 1, [12] = model_shift, [15] = 1});
  feed_vec3("lightDir", light_in_eye_space());
}

static void feed_model(void) {
  feed_texture("texture0", images[SKIN_IMAGE].texture);
  feed_vec3("lightDiffuseCol", (Vec3){0.58f, 0.54f, 0.44f});
  feed_vec3("lightAmbientCol", (Vec3){0.60f, 0.60f, 0.66f});
  feed_vec3("lightSpecularCol", SUN_LIGHT);
  feed_matrix("materialMatrix", (float[16]){0.2f, 0.2f, 0.2f, [8] = 0.08f, 0.1f, 0.12f, [12] = 3, 16});
}

static void feed_water_vertex(void) {
  feed_camera();
  feed_vec3("eyePosition", main_camera.eye);
}

static void feed_water(void) {
  feed_texture("texture0", images[RAMP_IMAGE].texture);
  feed_texture("texture1", images[RIPPLE_IMAGE].texture);
  feed_texture("texture2", images[ENVIRONMENT_IMAGE].texture);
  feed_floats("pausedTime", 1, &world.seconds);
  feed_matrix("combinedWaterParams", (float[16]){5, 0.55f, 60, 0, 1, 1, 1, 0, 1, 1, 1, 0, 0.5f, 0, 1, 0.1f});
}

static ProgramRecord *pairs[MATERIALS][2];

static void create_pair(Material material, ProgramRecord *vertex, const char *entry, void (*feed)(void)) {
  pairs[material][VERTEX_PROGRAM] = vertex;
  pairs[material][FRAGMENT_PROGRAM] = program_create(FRAGMENT_PROGRAM, vertex->path, entry, feed);
}

void materials_start(void) {
  ProgramRecord *land = program_create(VERTEX_PROGRAM, "CG/Landscape.cg", "LandscapeVertexMain", feed_land_vertex);
  create_pair(GROUND, land, "LandscapeFragmentMain", feed_ground);
  create_pair(BEACH, land, "HeightMapFragmentMain", feed_beach);
  ProgramRecord *model =
      program_create(VERTEX_PROGRAM, "CG/FixedFunction.cg", "FFVertexMainTexLitDirectional", feed_model_vertex);
  create_pair(FOLIAGE, model, "FFFragmentMainLitCol", feed_model);
  create_pair(WORM, model, "FFFragmentMainTexLitCol", feed_model);
  ProgramRecord *water = program_create(VERTEX_PROGRAM, "CG/water.cg", "WaterVertexMain", feed_water_vertex);
  create_pair(WATER, water, "WaterFragmentMain", feed_water);
}

void material_use(Material material) {
  if (current_pass() == PASS_MAIN) programs_use(pairs[material][VERTEX_PROGRAM], pairs[material][FRAGMENT_PROGRAM]);
}

// A real match makes hundreds of draws a frame, each with a matrix of its own. These draw no pixel.
VERB("render.draws", time_draws) {
  static const float nowhere[9];
  glPushClientAttrib(GL_CLIENT_VERTEX_ARRAY_BIT);
  glBindBuffer(GL_ARRAY_BUFFER, 0);
  glDisableClientState(GL_NORMAL_ARRAY);
  glDisableClientState(GL_COLOR_ARRAY);
  glEnableClientState(GL_VERTEX_ARRAY);
  glVertexPointer(3, GL_FLOAT, 0, nowhere);
  LARGE_INTEGER start, end, rate;
  QueryPerformanceCounter(&start);
  for (int draw = 0, draws = atoi(request->text); draw < draws; draw++) {
    ProgramRecord **pair = pairs[draw / 10 % MATERIALS];
    model_shift = draw;
    programs_use(pair[VERTEX_PROGRAM], pair[FRAGMENT_PROGRAM]);
    glDrawArrays(GL_TRIANGLES, 0, 3);
  }
  QueryPerformanceCounter(&end);
  QueryPerformanceFrequency(&rate);
  model_shift = 0;
  glPopClientAttrib();
  answer("%f", 1000.0 * (end.QuadPart - start.QuadPart) / rate.QuadPart);
}

void material_use_none(void) {
  programs_disable();
  glMatrixMode(GL_PROJECTION);
  glLoadMatrixf(main_camera.projection);
  glMatrixMode(GL_MODELVIEW);
  glLoadMatrixf(main_camera.view);
  glScalef(GAME_UNITS, GAME_UNITS, GAME_UNITS);
}
