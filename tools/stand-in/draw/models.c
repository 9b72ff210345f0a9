// Worms, gravestones and weapons. As in the real game they are posed on the CPU, in world space.
#include "app/switches.h"
#include "control/control.h"
#include "draw/mesh.h"
#include "weapons/meshes.h"
#include "weapons/properties.h"

#define DEGREES(radians) ((radians) * 180 / PI)
#define SKIN ((Vec3){1, 0.66f, 0.60f})
#define BLACK ((Vec3){0.08f, 0.08f, 0.1f})
#define OLIVE ((Vec3){0.30f, 0.40f, 0.20f})

const Vec3 team_colours[MAX_TEAMS] = {{1, 0.33f, 0.28f}, {0.35f, 0.65f, 1}, {1, 0.82f, 0.2f}, {0.45f, 0.92f, 0.45f}};

enum { SIDES = 10, MOST_JOINTS = 8, VERTICES_PER_WORM = 3200, WIG_VERTICES = 14 * 360 };

// A shape is a tube round a spine in the y-z plane. `slope` turns each ring to follow it; `flare` tips its normals.
typedef struct {
  int joint_count;
  struct Joint {
    float y, z, radius, slope, flare;
  } joints[MOST_JOINTS];
} Shape;

static const Shape sphere = {7,
                             {{0, -1, 0, 0, -1.57f},
                              {0, -0.87f, 0.5f, 0, -1.05f},
                              {0, -0.5f, 0.87f, 0, -0.52f},
                              {0, 0, 1, 0, 0},
                              {0, 0.5f, 0.87f, 0, 0.52f},
                              {0, 0.87f, 0.5f, 0, 1.05f},
                              {0, 1, 0, 0, 1.57f}}};
static const Shape tube = {2, {{0, 0, 1, 0, 0}, {0, 1, 1, 0, 0}}};
// From the tail along the ground and up into the head.
static const Shape body = {7,
                           {{0.30f, -1.25f, 0, -0.4f, 0},
                            {0.22f, -1.05f, 0.15f, -0.3f, 0},
                            {0.24f, -0.65f, 0.25f, 0, 0},
                            {0.32f, -0.22f, 0.34f, 0.4f, 0},
                            {0.58f, 0.05f, 0.39f, 1.1f, 0},
                            {0.98f, 0.06f, 0.37f, 1.65f, 0},
                            {1.45f, 0.02f, 0.40f, 1.57f, 0}}};

static Mesh others = MESH((MAX_WORMS + 2) * VERTICES_PER_WORM + WIG_VERTICES),
            active = MESH(2 * VERTICES_PER_WORM + WIG_VERTICES), *posed;

static void add_rings(const Shape *shape, const float place[16], Vec3 colour) {
  const Vec3 *x = (const Vec3 *)place, *y = (const Vec3 *)(place + 4), *z = (const Vec3 *)(place + 8);
  Vec3 points[MOST_JOINTS][SIDES], normals[MOST_JOINTS][SIDES];
  for (int side = 0; side < SIDES; side++) {
    float across = cosf(side * 2 * PI / SIDES), round = sinf(side * 2 * PI / SIDES);
    for (int i = 0; i < shape->joint_count; i++) {
      const struct Joint *joint = &shape->joints[i];
      Vec3 out = {across, round * cosf(joint->slope), -round * sinf(joint->slope)};
      Vec3 point = vec3_add((Vec3){0, joint->y, joint->z}, vec3_scale(out, joint->radius));
      points[i][side] = vec3_add(matrix_turn(place, point), *(const Vec3 *)(place + 12));
      // A normal shrinks along an axis as much as the shape stretches.
      Vec3 normal = vec3_add(vec3_scale(out, cosf(joint->flare)), (Vec3){0, 0, sinf(joint->flare)});
      normal = (Vec3){normal.x / vec3_dot(*x, *x), normal.y / vec3_dot(*y, *y), normal.z / vec3_dot(*z, *z)};
      normals[i][side] = vec3_unit(matrix_turn(place, normal));
    }
  }
  static const int corners[6][2] = {{0, 0}, {0, 1}, {1, 1}, {0, 0}, {1, 1}, {1, 0}};
  for (int i = 0; i + 1 < shape->joint_count; i++)
    for (int side = 0; side < SIDES; side++)
      for (int corner = 0; corner < 6; corner++) {
        int joint = i + corners[corner][0], around = (side + corners[corner][1]) % SIDES;
        mesh_add(posed, points[joint][around], normals[joint][around], colour, 1);
      }
}

// GL's matrix stack does the sums.
static void add_shape(const Shape *shape, Vec3 place, Vec3 size, Vec3 colour) {
  float matrix[16];
  glPushMatrix();
  glTranslatef(place.x, place.y, place.z);
  glScalef(size.x, size.y, size.z);
  glGetFloatv(GL_MODELVIEW_MATRIX, matrix);
  glPopMatrix();
  add_rings(shape, matrix, colour);
}

static void add_ball(Vec3 place, float radius, Vec3 colour) {
  add_shape(&sphere, place, (Vec3){radius, radius, radius}, colour);
}

static void push_place(Vec3 position, float yaw) {
  glPushMatrix();
  glTranslatef(position.x, position.y, position.z);
  glRotatef(DEGREES(yaw), 0, 1, 0);
}

static void add_head(Vec3 team_colour) {
  add_ball((Vec3){0, 1.5f, 0.05f}, 0.48f, SKIN);
  add_shape(&sphere, (Vec3){0, 1.83f, -0.03f}, (Vec3){0.53f, 0.33f, 0.55f}, team_colour);
  add_shape(&sphere, (Vec3){0, 1.26f, 0.42f}, (Vec3){0.17f, 0.06f, 0.07f}, (Vec3){0.5f, 0.12f, 0.14f});
  for (int side = -1; side <= 1; side += 2) {
    add_shape(&sphere, (Vec3){side * 0.18f, 1.58f, 0.42f}, (Vec3){0.17f, 0.22f, 0.15f}, WHITE);
    add_ball((Vec3){side * 0.17f, 1.57f, 0.53f}, 0.075f, BLACK);
  }
}

static bool dressed;
SWITCH(DRESSED) { (void)value, dressed = true; }
VERB("render.dress", dress_worms) { dressed = atoi(request->text), answer("null"); }

#define PEACH ((Vec3){0.93f, 0.62f, 0.37f})

// Curls of several shades, since mods tell hair from a hat by its busy surface.
static void add_wig(void) {
  for (int curl = 0; curl < 14; curl++) {
    Vec3 place = vec3_add((Vec3){0, 1.42f, -0.03f}, vec3_scale(vec3_facing(curl * 2.4f, curl * 0.11f), 0.36f));
    add_ball(place, 0.22f, vec3_scale((Vec3){0.30f, 0.18f, 0.11f}, 0.7f + 0.3f * (curl % 3)));
  }
}

// In the size and the colours that published mods have measured on the real game's worms, and find them by.
static void add_dressed_worm(int number) {
  static const Vec3 moustaches[] = {{0.74f, 0.40f, 0.14f}, {0.44f, 0.335f, 0.2f}}, felt = {0.52f, 0.40f, 0.19f};
  add_shape(&body, (Vec3){0}, (Vec3){0.92f, 0.62f, 0.7f}, PEACH);
  add_shape(&sphere, (Vec3){0, 0.95f, 0.02f}, (Vec3){0.41f, 0.68f, 0.4f}, PEACH);
  add_shape(&sphere, (Vec3){0, 0.5f, 0.32f}, (Vec3){0.13f, 0.04f, 0.06f}, (Vec3){0.4f, 0.08f, 0.1f});
  for (int side = -1; side <= 1; side += 2) {
    add_shape(&sphere, (Vec3){side * 0.15f, 1.02f, 0.35f}, (Vec3){0.13f, 0.17f, 0.12f}, WHITE);
    add_ball((Vec3){side * 0.14f, 1, 0.44f}, 0.055f, BLACK);
    if (number % 3 < 2)
      add_shape(&sphere, (Vec3){side * 0.15f, 0.7f, 0.38f}, (Vec3){0.21f, 0.095f, 0.09f}, moustaches[number % 3]);
  }
  if (number == 2) add_wig();
  if (number % 3 != 1) return;
  add_shape(&sphere, (Vec3){0, 1.36f, 0}, (Vec3){0.7f, 0.05f, 0.7f}, felt);
  add_shape(&sphere, (Vec3){0, 1.45f, 0}, (Vec3){0.38f, 0.38f, 0.38f}, felt);
}

static void add_gravestone(Vec3 team_colour) {
  add_shape(&sphere, (Vec3){0, 0.3f, 0}, (Vec3){0.7f, 1.2f, 0.22f}, (Vec3){0.7f, 0.72f, 0.76f});
  add_shape(&sphere, (Vec3){0, 0.7f, 0}, (Vec3){0.1f, 0.5f, 0.33f}, team_colour);
  add_shape(&sphere, (Vec3){0, 0.85f, 0}, (Vec3){0.36f, 0.1f, 0.33f}, team_colour);
}

static void add_worm(const Worm *worm, float seconds) {
  push_place(worm->position, worm->yaw);
  if (worm->alive) {
    float stretch = worm->walk_ticks > 0 ? 0.08f * sinf(seconds * 16) : 0.025f * sinf(seconds * 3 + worm->handle);
    if (worm->airborne) glRotatef(seconds * 500, 1, 0, 0);
    glScalef(1, 1 + stretch, 1 - stretch);
    if (dressed) add_dressed_worm(worm - world.worms);
    else add_shape(&body, (Vec3){0}, (Vec3){1, 1, 1}, SKIN), add_head(team_colours[worm->team]);
  } else {
    add_gravestone(team_colours[worm->team]);
  }
  glPopMatrix();
}

static bool is_bazooka(const char *mesh) { return !strncmp(mesh, "Bazooka.", 8); }
static Vec3 colour_of_ball(const char *mesh) { return strstr(mesh, "Holy.") || strstr(mesh, "Banana.") ? GOLD : OLIVE; }

static void add_weapon(const Worm *worm, const char *mesh) {
  push_place(vec3_add(worm->position, (Vec3){0, 1, 0}), worm->yaw);
  glRotatef(-DEGREES(worm->pitch), 1, 0, 0);
  add_ball((Vec3){-0.55f, -0.2f, 0.4f}, 0.17f, dressed ? PEACH : SKIN);
  if (is_bazooka(mesh)) {
    add_shape(&tube, (Vec3){-0.58f, 0.05f, -0.7f}, (Vec3){0.2f, 0.2f, 1.8f}, OLIVE);
    add_shape(&tube, (Vec3){-0.58f, 0.05f, 0.95f}, (Vec3){0.26f, 0.26f, 0.3f}, GOLD);
  } else {
    glTranslatef(-0.55f, 0.1f, 0.5f);
    if (!mod_model_add(mesh)) add_ball((Vec3){0}, 0.28f, colour_of_ball(mesh));
  }
  glPopMatrix();
}

static void add_projectile(const Projectile *projectile) {
  const WeaponProperties *weapon = properties_of(projectile->weapon);
  Vec3 direction = vec3_unit(projectile->velocity);
  push_place(projectile->position, atan2f(direction.x, direction.z));
  glRotatef(-DEGREES(asinf(direction.y)), 1, 0, 0);
  glScalef(weapon->scale, weapon->scale, weapon->scale);
  if (is_bazooka(weapon->payload_mesh)) {
    add_shape(&sphere, (Vec3){0}, (Vec3){0.27f, 0.27f, 0.7f}, (Vec3){0.35f, 0.37f, 0.42f});
    add_ball((Vec3){0, 0, 0.45f}, 0.25f, team_colours[0]);
  } else if (!mod_model_add(weapon->payload_mesh)) {
    add_ball((Vec3){0, 0.2f, 0}, 0.36f, colour_of_ball(weapon->payload_mesh));
  }
  glPopMatrix();
}

// It hovers where it has dropped its bomb.
static void add_helicopter(const Projectile *bomb, float seconds) {
  push_place(vec3_add(bomb->origin, (Vec3){0, 1, 0}), world.active->yaw);
  if (!mod_model_add(vehicle_mesh_name(properties_of(bomb->weapon)->is_controlled_bomber))) {
    add_shape(&sphere, (Vec3){0}, (Vec3){0.8f, 0.8f, 1.4f}, OLIVE);
    add_shape(&tube, (Vec3){0, 0.2f, -3.2f}, (Vec3){0.15f, 0.15f, 2.5f}, OLIVE);
    glRotatef(seconds * 900, 0, 1, 0);
    add_shape(&sphere, (Vec3){0, 0.95f, 0}, (Vec3){2.6f, 0.05f, 0.2f}, BLACK);
  }
  glPopMatrix();
}

void models_pose(void) {
  glMatrixMode(GL_MODELVIEW);
  glLoadIdentity();
  others.count = active.count = 0;
  mod_models_clear();
  for (const Worm *worm = world.worms; worm < world.worms + world.worm_count; worm++) {
    posed = worm == world.active ? &active : &others;
    add_worm(worm, world.seconds);
    if (worm == world.active && world.armed) add_weapon(worm, properties_of(world.weapon)->held_mesh);
  }
  posed = &others;
  if (world.projectile && world.projectile->flying) add_projectile(world.projectile);
  if (world.projectile && properties_of(world.projectile->weapon)->is_bomber) add_helicopter(world.projectile, world.seconds);
}

void models_draw(void) {
  material_use(WORM);
  mesh_draw(&others);
  mod_models_draw();
}

void active_worm_draw(void) {
  material_use(WORM);
  mesh_draw(&active);
}
