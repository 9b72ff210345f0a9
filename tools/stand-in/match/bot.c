// Plays a local team. It only reads the match and sends inputs, so other machines need not run it.
#include "match/parts.h"
#include "match/random.h"
#include "services/ai.h"
#include "weapons/selection.h"

// Ticks into the turn. The gap before planning lets a walk end even if its input took effect late.
enum { WALK_AT = 1, WALK_TICKS = 25, PLAN_AT = 40, AIM_STEPS = 25, POWER_STEPS = 20 };
enum { POWER_AT = PLAN_AT + AIM_STEPS, FIRE_AT = POWER_AT + POWER_STEPS };

typedef struct {
  float yaw, pitch, power;
} Shot;

static u32 random_state;
static Shot change;

static const Worm *weakest_enemy(void) {
  const Worm *weakest = match.active;
  for (const Worm *worm = match.worms; worm < match.worms + match.worm_count; worm++)
    if (worm->alive && worm->team != match.team && (weakest == match.active || worm->health < weakest->health))
      weakest = worm;
  return weakest;
}

static Vec3 landing_of(Shot shot, Weapon weapon) {
  Worm shooter = *match.active;
  shooter.yaw = shot.yaw;
  shooter.pitch = shot.pitch;
  Projectile projectile = projectile_launched(&shooter, weapon, shot.power);
  while (!projectile_step(&projectile)) continue;
  return projectile.position;
}

// Tries shots ever closer to the best so far.
static Shot find_shot(Vec3 target, Weapon weapon) {
  Vec3 way = vec3_sub(target, match.active->position);
  float turn = remainderf(atan2f(way.x, way.z) - match.active->yaw, 2 * PI), least_miss = INFINITY;
  Shot best = {match.active->yaw + turn, 0.85f, 0.6f};
  for (float spread = 0.4f; spread > 0.01f; spread *= 0.95f) {
    Shot shot = best;
    shot.yaw += random_between(&random_state, -spread, spread) / 2;
    shot.pitch = clamp(shot.pitch + random_between(&random_state, -spread, spread) / 2, 0.5f, 1.2f);
    shot.power = clamp(shot.power + random_between(&random_state, -spread, spread), 0.2f, 1);
    float miss = vec3_distance(landing_of(shot, weapon), target);
    if (miss < least_miss) least_miss = miss, best = shot;
  }
  return best;
}

static void plan(void) {
  static const char *const taunts[] = {"Watch this!", "Fire!", "Incoming!", "Too easy."};
  Weapon weapon = weapon_favoured(random_between(&random_state, 0, 1) < 0.25f ? WEAPON_GRENADE : WEAPON_BAZOOKA);
  ai_reset_scene_graph();
  ai_add_scene_node();
  Shot shot = find_shot(weakest_enemy()->position, weapon);
  float slip = random_between(&random_state, -0.06f, 0.06f);
  change = (Shot){shot.yaw + slip - match.active->yaw, shot.pitch - match.active->pitch, shot.power};
  POST(WormCommandMessage, "AI.IssueWormCommand", .worm = match.active - match.worms);
  inputs_send("Input.SelectWeapon", (Input){INPUT_INT, .ints = {weapon}});
  Input taunt = {.type = INPUT_STRING};
  strcpy(taunt.text, taunts[match.turn % COUNT(taunts)]);
  inputs_send("Input.Taunt", taunt);
}

void bot_tick(void) {
  int now = match.phase_ticks;
  if (now == WALK_AT) {
    random_state = (match.setup.seed + match.turn) * 0x9e3779b1u;
    inputs_send("Input.Walk", (Input){INPUT_TWO_INTS, .ints = {random_between(&random_state, -40, 40), WALK_TICKS}});
  }
  if (now == PLAN_AT) plan();
  if (now >= PLAN_AT && now < POWER_AT)
    inputs_send("Input.Aim", (Input){INPUT_TWO_FLOATS, .floats = {change.yaw / AIM_STEPS, change.pitch / AIM_STEPS}});
  if (now >= POWER_AT && now < FIRE_AT)
    inputs_send("Input.SetPower", (Input){INPUT_FLOAT, .floats = {change.power * (now + 1 - POWER_AT) / POWER_STEPS}});
  if (now == FIRE_AT) inputs_send("Input.Fire", (Input){.type = INPUT_PLAIN});
}
