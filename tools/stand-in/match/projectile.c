#include "match/land.h"
#include "match/parts.h"

enum { FUSE_TICKS = 120, ARMING_TICKS = 10 };
#define TOP_SPEED 0.95f
#define WORM_RADIUS 1.0f

Projectile projectile_launched(const Worm *worm, Weapon weapon, float power) {
  Vec3 direction = vec3_facing(worm->yaw, worm->pitch);
  return (Projectile){.flying = true,
                      .weapon = weapon,
                      .position = vec3_add(worm_centre(worm), direction),
                      .velocity = vec3_scale(direction, power * TOP_SPEED)};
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
  projectile->age++;
  projectile->velocity.y -= GRAVITY;
  if (projectile->weapon == WEAPON_BAZOOKA) projectile->velocity = vec3_add(projectile->velocity, match.wind);
  projectile->position = vec3_add(projectile->position, projectile->velocity);
  if (projectile->position.y < match.water_level) return true;
  float ground = land_height(projectile->position.x, projectile->position.z);
  if (projectile->weapon == WEAPON_BAZOOKA)
    return projectile->position.y < ground || (projectile->age > ARMING_TICKS && touches_worm(projectile->position));
  if (projectile->position.y < ground) bounce(projectile, ground);
  return projectile->age >= FUSE_TICKS;
}

static void post_event(const char *name) {
  const Projectile *projectile = &match.projectile;
  POST(PayloadEventMessage, name, .payload_id = match.turn, .time = match.tick * TICK_MS,
       .position = to_game_units(projectile->position),
       .velocity = vec3_scale(projectile->velocity, GAME_UNITS / TICK_MS));
}

void projectile_fire(void) {
  match.projectile = projectile_launched(match.active, match.weapon, match.power);
  POST(Message, "Weapon.Fired");
  post_event("Payload.Launched");
}

static void explode(Vec3 centre, Vec3 direction) {
  const float crater = 3.2f, reach = 5.5f * GAME_UNITS;
  // The push comes from below, so that worms fly up.
  POST(ExplosionMessage, "Explosion", .damage_epicentre = to_game_units(centre),
       .impulse_epicentre = to_game_units(vec3_add(centre, (Vec3){0, -2, 0})), .direction = direction,
       .worm_damage = 60, .impulse = 0.34f, .worm_damage_radius = reach, .land_damage_radius = crater * GAME_UNITS,
       .impulse_radius = reach);
  land_dig(centre, crater);
  POST(LandNewShapeMessage, "Land.NewShape", .centre = to_game_units(centre), .radius = crater * GAME_UNITS);
}

void projectile_tick(void) {
  Projectile *projectile = &match.projectile;
  if (!projectile->flying || !projectile_step(projectile)) return;
  projectile->flying = false;
  if (projectile->position.y >= match.water_level) explode(projectile->position, vec3_unit(projectile->velocity));
  post_event("Payload.Deleted");
}
