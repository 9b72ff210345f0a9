// Worms, gravestones and weapons, made of spheres and tubes and lit by GL.
#include "draw/paint.h"
#include "match/land.h"
#include <GL/glu.h>

#define DEGREES(radians) ((radians) * 180 / PI)
#define SKIN ((Vec3){1, 0.66f, 0.60f})
#define BLACK ((Vec3){0.08f, 0.08f, 0.1f})
#define OLIVE ((Vec3){0.30f, 0.40f, 0.20f})

const Vec3 team_colours[MAX_TEAMS] = {{1, 0.33f, 0.28f}, {0.35f, 0.65f, 1}, {1, 0.82f, 0.2f}, {0.45f, 0.92f, 0.45f}};

static GLuint sphere, tube, body;

static void draw_shape(GLuint shape, Vec3 place, Vec3 size, Vec3 colour) {
  paint_colour(colour, 1);
  glPushMatrix();
  glTranslatef(place.x, place.y, place.z);
  glScalef(size.x, size.y, size.z);
  glCallList(shape);
  glPopMatrix();
}

static void draw_ball(Vec3 place, float radius, Vec3 colour) {
  draw_shape(sphere, place, (Vec3){radius, radius, radius}, colour);
}

// A tube round a spine that runs from the tail along the ground and up into the head.
static void draw_body(void) {
  enum { SIDES = 10 };
  static const struct {
    float y, z, radius, slope;
  } spine[] = {{0.30f, -1.25f, 0, -0.4f},    {0.22f, -1.05f, 0.15f, -0.3f}, {0.24f, -0.65f, 0.25f, 0},
               {0.32f, -0.22f, 0.34f, 0.4f}, {0.58f, 0.05f, 0.39f, 1.1f},   {0.98f, 0.06f, 0.37f, 1.65f},
               {1.45f, 0.02f, 0.40f, 1.57f}};
  for (int joint = 1; joint < COUNT(spine); joint++) {
    glBegin(GL_TRIANGLE_STRIP);
    for (int side = 0; side <= SIDES; side++)
      for (int i = joint; i >= joint - 1; i--) {
        float angle = side * 2 * PI / SIDES;
        Vec3 normal = {cosf(angle), sinf(angle) * cosf(spine[i].slope), -sinf(angle) * sinf(spine[i].slope)};
        glNormal3f(normal.x, normal.y, normal.z);
        paint_vertex(vec3_add((Vec3){0, spine[i].y, spine[i].z}, vec3_scale(normal, spine[i].radius)));
      }
    glEnd();
  }
}

void models_start(void) {
  GLUquadric *quadric = gluNewQuadric();
  sphere = glGenLists(3), tube = sphere + 1, body = sphere + 2;
  glNewList(sphere, GL_COMPILE);
  gluSphere(quadric, 1, 10, 7);
  glEndList();
  glNewList(tube, GL_COMPILE);
  gluCylinder(quadric, 1, 1, 1, 10, 1);
  glEndList();
  glNewList(body, GL_COMPILE);
  draw_body();
  glEndList();
  gluDeleteQuadric(quadric);
}

static void push_place(Vec3 position, float yaw) {
  glPushMatrix();
  glTranslatef(position.x, position.y, position.z);
  glRotatef(DEGREES(yaw), 0, 1, 0);
}

static void draw_head(Vec3 team_colour) {
  draw_ball((Vec3){0, 1.5f, 0.05f}, 0.48f, SKIN);
  draw_shape(sphere, (Vec3){0, 1.83f, -0.03f}, (Vec3){0.53f, 0.33f, 0.55f}, team_colour);
  draw_shape(sphere, (Vec3){0, 1.26f, 0.42f}, (Vec3){0.17f, 0.06f, 0.07f}, (Vec3){0.5f, 0.12f, 0.14f});
  for (int side = -1; side <= 1; side += 2) {
    draw_shape(sphere, (Vec3){side * 0.18f, 1.58f, 0.42f}, (Vec3){0.17f, 0.22f, 0.15f}, (Vec3){1.4f, 1.4f, 1.4f});
    draw_ball((Vec3){side * 0.17f, 1.57f, 0.53f}, 0.075f, BLACK);
  }
}

static void draw_gravestone(Vec3 team_colour) {
  draw_shape(sphere, (Vec3){0, 0.3f, 0}, (Vec3){0.7f, 1.2f, 0.22f}, (Vec3){0.7f, 0.72f, 0.76f});
  draw_shape(sphere, (Vec3){0, 0.7f, 0}, (Vec3){0.1f, 0.5f, 0.33f}, team_colour);
  draw_shape(sphere, (Vec3){0, 0.85f, 0}, (Vec3){0.36f, 0.1f, 0.33f}, team_colour);
}

void worm_draw(const Worm *worm, float seconds) {
  push_place(worm->position, worm->yaw);
  if (worm->alive) {
    float stretch = worm->walk_ticks > 0 ? 0.08f * sinf(seconds * 16) : 0.025f * sinf(seconds * 3 + worm->handle);
    if (worm->airborne) glRotatef(seconds * 500, 1, 0, 0);
    glScalef(1, 1 + stretch, 1 - stretch);
    paint_colour(SKIN, 1);
    glCallList(body);
    draw_head(team_colours[worm->team]);
  } else {
    draw_gravestone(team_colours[worm->team]);
  }
  glPopMatrix();
}

void weapon_draw(const Worm *worm, Weapon weapon) {
  push_place(vec3_add(worm->position, (Vec3){0, 1, 0}), worm->yaw);
  glRotatef(-DEGREES(worm->pitch), 1, 0, 0);
  draw_ball((Vec3){-0.55f, -0.2f, 0.4f}, 0.17f, SKIN);
  if (weapon == WEAPON_GRENADE) {
    draw_ball((Vec3){-0.55f, 0.1f, 0.5f}, 0.28f, OLIVE);
  } else {
    draw_shape(tube, (Vec3){-0.58f, 0.05f, -0.7f}, (Vec3){0.2f, 0.2f, 1.8f}, OLIVE);
    draw_shape(tube, (Vec3){-0.58f, 0.05f, 0.95f}, (Vec3){0.26f, 0.26f, 0.3f}, GOLD);
  }
  glPopMatrix();
}

void projectile_draw(const Projectile *projectile) {
  Vec3 direction = vec3_unit(projectile->velocity);
  push_place(projectile->position, atan2f(direction.x, direction.z));
  glRotatef(-DEGREES(asinf(direction.y)), 1, 0, 0);
  if (projectile->weapon == WEAPON_GRENADE) {
    draw_ball((Vec3){0, 0.2f, 0}, 0.36f, OLIVE);
  } else {
    draw_shape(sphere, (Vec3){0}, (Vec3){0.27f, 0.27f, 0.7f}, (Vec3){0.35f, 0.37f, 0.42f});
    draw_ball((Vec3){0, 0, 0.45f}, 0.25f, team_colours[0]);
  }
  glPopMatrix();
}

static void ground_vertex(Vec3 point, float alpha) {
  paint_colour(BLACK, alpha);
  glVertex3f(point.x, land_height(point.x, point.z) + 0.12f, point.z);
}

void shadow_draw(Vec3 position, float radius) {
  glBegin(GL_TRIANGLE_FAN);
  ground_vertex(position, 0.6f);
  for (int step = 0; step <= 10; step++)
    ground_vertex(vec3_add(position, vec3_scale(vec3_facing(step * PI / 5, 0), radius)), 0);
  glEnd();
}
