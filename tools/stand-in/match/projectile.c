// Payloads. How one flies, bursts and looks comes from its weapon's container.
#include "match/land.h"
#include "match/parts.h"
#include "weapons/selection.h"

enum { ARMING_TICKS = 10, LONGEST_FLIGHT = 1500 };
#define WORM_RADIUS 1.0f
#define BOMBING_HEIGHT 9.0f
#define BOMBING_RANGE 45.0f

// The two entities as the engine's methods take them.
typedef union {
  AT(0x20, const Variable *weapon);
} Launcher;
typedef union {
  AT(0xc4, const Variable *weapon);
} Payload;

void __thiscall engine_launch(Launcher *self);
void __thiscall engine_explode(Payload *self, const Vec3 *position, u32 unknown);
int __stdcall engine_payload_update(Payload *self, u32 time) __asm__("_engine_payload_update");
int __stdcall engine_parabolic_update(Payload *self, u32 time) __asm__("_engine_parabolic_update");
int __stdcall engine_payload_message(Payload *self, const Message *message) __asm__("_engine_payload_message");
int __stdcall engine_parabolic_message(Payload *self, const Message *message) __asm__("_engine_parabolic_message");

static Payload payload;

static Projectile launched(const Worm *worm, const Variable *weapon, float power) {
  Vec3 direction = vec3_facing(worm->yaw, worm->pitch);
  Projectile projectile = {.flying = true,
                           .weapon = weapon,
                           .position = vec3_add(worm_centre(worm), direction),
                           .velocity = vec3_scale(direction, power * properties_of(weapon)->max_power)};
  if (properties_of(weapon)->is_bomber) {
    projectile.position = vec3_add(worm->position, vec3_scale(vec3_facing(worm->yaw, 0), (power - 0.2f) * BOMBING_RANGE));
    projectile.position.y = fmaxf(0, land_height(projectile.position.x, projectile.position.z)) + BOMBING_HEIGHT;
    projectile.velocity = vec3_scale(vec3_facing(worm->yaw, 0), 0.02f);
  }
  projectile.origin = projectile.position;
  return projectile;
}

Projectile projectile_launched(const Worm *worm, Weapon weapon, float power) {
  return launched(worm, weapon_usable(weapon), power);
}

static bool touches_worm(Vec3 position) {
  for (const Worm *worm = match.worms; worm < match.worms + match.worm_count; worm++)
    if (worm->alive && vec3_distance(worm_centre(worm), position) < WORM_RADIUS) return true;
  return false;
}

static void bounce(Projectile *grenade, float ground) {
  Vec3 normal = land_normal(grenade->position.x, grenade->position.z);
  Vec3 mirrored = vec3_sub(grenade->velocity, vec3_scale(normal, 2 * vec3_dot(grenade->velocity, normal)));
  grenade->velocity = vec3_scale(mirrored, 0.35f);
  grenade->position.y = ground;
}

bool projectile_step(Projectile *projectile) {
  const WeaponProperties *weapon = properties_of(projectile->weapon);
  projectile->age++;
  if (weapon->falls) projectile->velocity.y -= GRAVITY;
  if (weapon->drifts) projectile->velocity = vec3_add(projectile->velocity, match.wind);
  projectile->position = vec3_add(projectile->position, projectile->velocity);
  projectile->hit = projectile->position.y < match.water_level ? "Payload.CollideWithWater" : NULL;
  if (projectile->hit) return true;
  float ground = land_floor(projectile->position);
  if (projectile->position.y < ground) {
    projectile->hit = "Payload.CollideWithLand";
    if (weapon->bursts_on_land) return true;
    bounce(projectile, ground);
  }
  if (weapon->bursts_on_worm && projectile->age > ARMING_TICKS && touches_worm(projectile->position)) return true;
  return (weapon->bursts_on_expiry && projectile->age * TICK_MS >= weapon->life_time) || projectile->age >= LONGEST_FLIGHT;
}

static void post_event(const char *name) {
  const Projectile *projectile = &match.projectile;
  POST(PayloadEventMessage, name, .payload_id = match.turn, .time = match.tick * TICK_MS,
       .position = to_game_units(projectile->position),
       .velocity = vec3_scale(projectile->velocity, GAME_UNITS / TICK_MS));
}

SITE_BODY void __thiscall launch_body(Launcher *self) {
  payload.weapon = self->weapon;
  match.projectile = launched(match.active, self->weapon, match.power);
  POST(Message, "Weapon.Fired");
  post_event("Payload.Launched");
}

void projectile_fire(void) { engine_launch(&(Launcher){.weapon = weapon_held()}); }

SITE_BODY void __thiscall explode_body(Payload *self, const Vec3 *position, u32 unknown) {
  (void)unknown;
  const WeaponProperties *weapon = properties_of(self->weapon);
  Vec3 centre = from_game_units(*position);
  // The push comes from below, so that worms fly up.
  POST(ExplosionMessage, "Explosion", .damage_epicentre = *position,
       .impulse_epicentre = to_game_units(vec3_add(centre, (Vec3){0, -2, 0})),
       .direction = vec3_unit(match.projectile.velocity), .worm_damage = weapon->worm_damage, .impulse = weapon->impulse,
       .worm_damage_radius = weapon->worm_damage_radius, .land_damage_radius = weapon->land_damage_radius,
       .impulse_radius = weapon->impulse_radius);
  if (weapon->land_damage_radius <= 0) return;
  land_dig(centre, weapon->land_damage_radius / GAME_UNITS);
  POST(LandNewShapeMessage, "Land.NewShape", .centre = *position, .radius = weapon->land_damage_radius);
}

// As in the real game, the parabolic class's two methods go on to those of its base.
int __stdcall payload_message_body(Payload *self, const Message *message) __asm__("_payload_message_body");
int __stdcall payload_message_body(Payload *self, const Message *message) { return (void)self, (void)message, S_OK; }

int __stdcall parabolic_message_body(Payload *self, const Message *message) __asm__("_parabolic_message_body");
int __stdcall parabolic_message_body(Payload *self, const Message *message) { return engine_payload_message(self, message); }

int __stdcall payload_update_body(Payload *self, u32 time) __asm__("_payload_update_body");
int __stdcall payload_update_body(Payload *self, u32 time) {
  (void)time;
  Projectile *projectile = &match.projectile;
  bool is_over = projectile_step(projectile);
  engine_parabolic_message(self, &(Message){Message_vtable, message_id(projectile->hit ?: "Camera.HasUpdated"), 0});
  if (!is_over) return S_OK;
  projectile->flying = false;
  Vec3 position = to_game_units(projectile->position);
  if (projectile->position.y >= match.water_level) engine_explode(self, &position, 0);
  post_event("Payload.Deleted");
  return S_OK;
}

int __stdcall parabolic_update_body(Payload *self, u32 time) __asm__("_parabolic_update_body");
int __stdcall parabolic_update_body(Payload *self, u32 time) { return engine_payload_update(self, time); }

void projectile_tick(void) {
  if (match.projectile.flying) engine_parabolic_update(&payload, match.tick * TICK_MS);
}
