#include "bus/scheduler.h"
#include "maps/level.h"
#include "match/land.h"
#include "match/parts.h"
#include "match/random.h"
#include "state/rtti.h"
#include "state/state.h"

#define WALK_SPEED 0.06f
#define CENTRE_HEIGHT 0.9f
#define HIGHEST_STEP (1.5f * MAP_UNIT)

// Made up: a hit of less takes a nail out.
enum { LOOSENING_DAMAGE = 40 };

int __stdcall engine_worm_update(Worm *worm, u32 time) __asm__("_engine_worm_update");
void __thiscall engine_worm_change_state(Worm *worm, void *container, int state);

static const char *const names[MAX_WORMS] = {"Cumin",  "Clove",   "Chilli", "Sage",  "Mace",  "Anise",
                                             "Ginger", "Saffron", "Nutmeg", "Basil", "Thyme", "Dill"};

Vec3 worm_centre(const Worm *worm) { return vec3_add(worm->position, (Vec3){0, CENTRE_HEIGHT, 0}); }

void worm_kill(Worm *worm) {
  if (!worm->alive) return;
  worm->alive = worm->airborne = false;
  worm->health = worm->flags = 0;
  POST(TaskIDMessage, "GameLogic.AddMeToDeathQueue", .value = worm->handle);
  POST(CreateGravestoneMessage, "GameLogic.CreateGravestone", .position = to_game_units(worm->position));
  POST(TaskIDMessage, "Worm.Died", .value = worm->handle);
}

SITE_BODY void __thiscall worm_change_state_body(Worm *worm, void *container, int state) {
  (void)container;
  if (state == BALLISTIC && !(worm->flags & NAILED_DOWN)) worm->airborne = true;
}

void worm_throw(Worm *worm) { engine_worm_change_state(worm, container_of_worm(worm->slot), BALLISTIC); }

static void take_blast(Worm *worm, const ExplosionMessage *blast) {
  Vec3 centre = to_game_units(worm_centre(worm));
  float closeness = 1 - vec3_distance(centre, blast->damage_epicentre) / blast->worm_damage_radius;
  if (!(closeness > 0)) return;
  int damage = ceilf(blast->worm_damage * fminf(1, 1.3f * closeness));
  Vec3 away = vec3_unit(vec3_sub(centre, blast->impulse_epicentre));
  if (damage < LOOSENING_DAMAGE) worm->flags = 0;
  if (!(worm->flags & NAILED_DOWN)) worm->velocity = vec3_scale(away, blast->impulse * closeness);
  worm_throw(worm);
  worm->health = max(0, worm->health - damage);
  POST(DamageImpulseMessage, "Worm.DamageImpulse", .damage = damage, .direction = away,
       .attacker = to_game_units(match.active->position));
  POST(TaskIDMessage, "Worm.Damaged", .value = worm->handle);
}

static int __stdcall on_message(Task *self, const Message *message) {
  Worm *worm = (Worm *)self;
  if (worm->alive && message->vtable == ExplosionMessage_vtable) take_blast(worm, (const ExplosionMessage *)message);
  return S_OK;
}

static bool is_crowded(Vec3 place) {
  for (int i = 0; i < match.worm_count; i++)
    if (vec3_distance(match.worms[i].position, place) < 6) return true;
  return false;
}

static Vec3 find_place(void) {
  for (int tried = 0;; tried++) {
    Vec3 place = {.x = logic_between(-19, 19)};
    place.z = logic_between(-19, 19);
    place.y = land_height(place.x, place.z);
    if (tried > 2000 || (place.y > match.water_level + 1.5f && (tried > 200 || !is_crowded(place)))) return place;
  }
}

ENTITY_CLASS(WXWormLogicEntity, on_message);

void worms_place(void) {
  for (int i = 0; i < match.setup.team_count * WORMS_PER_TEAM; i++, match.worm_count++) {
    Vec3 place = find_place();
    Worm *worm = &match.worms[i];
    *worm = (Worm){.task = {&WXWormLogicEntity_class.methods},
                   .slot = i,
                   .has_slot = true,
                   .team = i / WORMS_PER_TEAM,
                   .name = names[i],
                   .position = place,
                   .yaw = atan2f(-place.x, -place.z),
                   .health = match.setup.worm_health,
                   .alive = true};
    worm->handle = task_add(&worm->task);
    task_schedule(worm->handle, TASKS_ENTITIES);
    bus_subscribe(worm->handle, "Explosion");
    bus_subscribe(worm->handle, "Camera.HasUpdated");
  }
}

void worm_put(Worm *worm, Vec3 place) {
  worm->position = (Vec3){place.x, land_floor(place), place.z};
  worm->yaw = atan2f(-place.x, -place.z);
}

void worms_scatter(void) {
  for (Worm *worm = match.worms; worm < match.worms + match.worm_count; worm++)
    if (worm->position.y <= match.water_level + 1.5f) worm_put(worm, find_place());
}

void worms_remove(void) {
  for (int i = 0; i < match.worm_count; i++) task_remove(match.worms[i].handle);
}

static void walk(Worm *worm) {
  worm->walk_ticks--;
  Vec3 next = vec3_add(worm->position, vec3_scale(vec3_facing(worm->yaw, 0), WALK_SPEED));
  if (level.is_loaded && land_floor(next) > next.y + HIGHEST_STEP) return;
  if (land_floor(next) > match.water_level + 0.5f) worm->position = next;
}

static void move(Worm *worm) {
  if (worm->flags & NAILED_DOWN) worm->airborne = false;
  if (worm->airborne) {
    worm->velocity.y -= GRAVITY;
    worm->position = vec3_add(worm->position, worm->velocity);
  } else if (worm->walk_ticks > 0) {
    walk(worm);
  }
  float ground = land_floor(worm->position);
  if (worm->airborne && worm->position.y > ground) return;
  worm->position.y = ground;
  if (worm->velocity.y > 0) return;
  worm->velocity = (Vec3){0};
  worm->airborne = false;
}

int __stdcall worm_update_body(Worm *worm, u32 time) __asm__("_worm_update_body");
int __stdcall worm_update_body(Worm *worm, u32 time) {
  (void)time;
  container_exchange(worm->slot);
  move(worm);
  container_exchange(worm->slot);
  return S_OK;
}

void worms_tick(void) {
  for (Worm *worm = match.worms; worm < match.worms + match.worm_count; worm++) {
    container_exchange(worm->slot);
    engine_worm_update(worm, match.tick * TICK_MS);
    container_exchange(worm->slot);
    if (!worm->alive) continue;
    bool drowned = worm_centre(worm).y < match.water_level;
    if (drowned) POST(VectorMessage, "Worm.Splashed", .v = to_game_units(worm->position));
    if (drowned || (worm->health == 0 && !worm->airborne)) worm_kill(worm);
  }
}

bool worms_at_rest(void) {
  for (int i = 0; i < match.worm_count; i++)
    if (match.worms[i].airborne) return false;
  return true;
}
