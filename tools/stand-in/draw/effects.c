// Fire, smoke and spray. They follow the bus and the match's clock, and change nothing in the match.
#include "bus/bus.h"
#include "draw/camera.h"
#include "draw/paint.h"
#include "match/random.h"

typedef struct {
  Vec3 colour, final_colour;
  float radius, final_radius, speed, weight;
  int life;
} Look;

static const Look flash = {{1, 1, 0.85f}, {1, 0.85f, 0.3f}, 0.8f, 0.5f, 0.07f, -0.002f, 20};
static const Look fire = {{1, 0.8f, 0.2f}, {1, 0.4f, 0.05f}, 0.8f, 1.1f, 0.15f, 0, 26};
static const Look embers = {{1, 0.42f, 0.08f}, {0.6f, 0.12f, 0.05f}, 0.7f, 1.0f, 0.24f, 0.006f, 26};
static const Look smoke = {{0.35f, 0.3f, 0.28f}, {0.6f, 0.6f, 0.62f}, 0.5f, 1.5f, 0.045f, -0.0016f, 60};
static const Look dirt = {{0.4f, 0.27f, 0.16f}, {0.3f, 0.2f, 0.12f}, 0.2f, 0.14f, 0.42f, 0.012f, 45};
static const Look spray = {{1, 1, 1}, {0.7f, 0.9f, 1}, 0.25f, 0.45f, 0.16f, 0.008f, 36};
static const Look trail = {{1, 0.92f, 0.75f}, {0.92f, 0.92f, 0.95f}, 0.18f, 0.55f, 0.006f, 0, 40};

static struct Particle {
  const Look *look;
  Vec3 origin, velocity;
  u32 born;
} particles[320];
static u32 emitted, random_state;

static void emit(const Look *look, Vec3 origin, int count) {
  while (count--) {
    float yaw = random_between(&random_state, -PI, PI), pitch = random_between(&random_state, 0, PI / 2);
    Vec3 velocity = vec3_scale(vec3_facing(yaw, pitch), look->speed * random_between(&random_state, 0.4f, 1.2f));
    particles[emitted++ % COUNT(particles)] = (struct Particle){look, origin, velocity, match.tick};
  }
}

static void emit_explosion(Vec3 centre) {
  emit(&smoke, centre, 8);
  emit(&dirt, centre, 24);
  emit(&embers, centre, 14);
  emit(&fire, centre, 10);
  emit(&flash, centre, 5);
}

static int __stdcall on_message(Task *self, const Message *message) {
  (void)self;
  const Projectile *shot = &match.projectile;
  if (message->id == message_id("Explosion"))
    emit_explosion(from_game_units(((const ExplosionMessage *)message)->damage_epicentre));
  if (message->id == message_id("Payload.Deleted") && shot->position.y < match.water_level)
    emit(&spray, shot->position, 24);
  if (message->id == message_id("Camera.HasUpdated") && shot->flying) emit(&trail, shot->position, 1);
  if (message->id == message_id("GameLogic.Turn.Started") && match.turn == 1) memset(particles, 0, sizeof particles);
  return S_OK;
}

void effects_start(void) {
  static const TaskMethods methods = {.handle_message = on_message};
  static Task task = {&methods};
  static const char *const names[] = {"Explosion", "Payload.Deleted", "Camera.HasUpdated", "GameLogic.Turn.Started"};
  int handle = task_add(&task);
  for (int i = 0; i < COUNT(names); i++) bus_subscribe(handle, names[i]);
}

static void draw_particle(const struct Particle *particle) {
  const Look *look = particle->look;
  float age = match.tick - particle->born, spent = age / look->life;
  if (spent >= 1) return;
  Vec3 centre = vec3_add(particle->origin, vec3_scale(particle->velocity, age));
  centre.y -= look->weight * age * age / 2;
  float radius = look->radius + (look->final_radius - look->radius) * spent;
  paint_colour(vec3_mix(look->colour, look->final_colour, spent), 0.85f * (1 - spent * spent));
  glBegin(GL_TRIANGLE_FAN);
  for (int step = 0; step < 10; step++) {
    Vec3 way = vec3_add(vec3_scale(camera.right, cosf(step * PI / 5)), vec3_scale(camera.up, sinf(step * PI / 5)));
    paint_vertex(vec3_add(centre, vec3_scale(way, radius)));
  }
  glEnd();
}

void effects_draw(void) {
  if (!match.running) return;
  material_use_none();
  glEnable(GL_BLEND);
  glDepthMask(GL_FALSE);
  for (int i = 0; i < COUNT(particles); i++) {
    const struct Particle *oldest_first = &particles[(emitted + i) % COUNT(particles)];
    if (oldest_first->look) draw_particle(oldest_first);
  }
  glDepthMask(GL_TRUE);
}
