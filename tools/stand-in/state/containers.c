// The worms' and teams' containers. Each is the value of a variable, which the handle arrays point to.
#include "app/switches.h"
#include "match/match.h"
#include "state/rtti.h"
#include "state/state.h"
#include "state/variables.h"

enum { WORM_SLOTS = 16, NO_WEAPON = 0x43 };

typedef struct {
  const void *vtable;
  u8 unknown[0x34];
  Vec3 position, unknown2, velocity;  // In units a millisecond.
  u8 unknown3[0x30];
  Vec3 rotation;
  u8 unknown4[0x18];
  const char *name;
  u8 unknown5[0x38];
  u32 flags, physics_state;
  int weapon;
  u8 unknown6[0x26];
  u16 health;
  u8 unknown7[4];
  bool active;
  u8 unknown8[2];
  u8 team, place_in_team;
} WormData;
FIELD_AT(WormData, position, 0x38);
FIELD_AT(WormData, velocity, 0x50);
FIELD_AT(WormData, rotation, 0x8c);
FIELD_AT(WormData, name, 0xb0);
FIELD_AT(WormData, physics_state, 0xf0);
FIELD_AT(WormData, health, 0x11e);
FIELD_AT(WormData, active, 0x124);
FIELD_AT(WormData, team, 0x127);

typedef struct {
  const void *vtable;
  u8 unknown[0x10];
  const char *name;
  u8 unknown2[0x30];
  int score;
  u8 unknown3[0x1c];
  u8 active, unknown4, colour, unknown5, alliance, unknown6, ai, rounds_won, unknown7[5], local;
} TeamData;
FIELD_AT(TeamData, score, 0x48);
FIELD_AT(TeamData, active, 0x68);
FIELD_AT(TeamData, local, 0x75);

RTTI_CLASS(WormDataContainer, XContainer);
RTTI_CLASS(TeamDataContainer, XContainer);
extern const char WormDataContainer_vtable[], TeamDataContainer_vtable[];
extern Variable *worm_handles[WORM_SLOTS], *team_handles[MAX_TEAMS];

static WormData worms[WORM_SLOTS];
static TeamData teams[MAX_TEAMS];

// What each container was last given. `place` is its position in the simulation's units.
static struct {
  Vec3 place, position, velocity;
  u32 flags;
} shown[WORM_SLOTS];

#define DIFFERS(a, b) memcmp(&(a), &(b), sizeof(a))

static Variable *add_container(const char *format, int slot, const void *container) {
  char name[32];
  snprintf(name, sizeof name, format, slot);
  Variable *variable = variable_add(strdup(name), VAR_CONTAINER);
  variable->details->value.object = container;
  return variable;
}

// Every slot has a container, used or not.
static void add_containers(void) {
  for (int i = 0; i < WORM_SLOTS; i++) {
    worms[i].vtable = WormDataContainer_vtable;
    worm_handles[i] = add_container("Worm.Data%02d", i, &worms[i]);
  }
  for (int i = 0; i < MAX_TEAMS; i++) {
    teams[i].vtable = TeamDataContainer_vtable;
    team_handles[i] = add_container("Team.Data%02d", i, &teams[i]);
  }
}

static void take_changes(const WormData *data, Worm *worm) {
  __auto_type last = &shown[worm->slot];
  if (DIFFERS(data->position, last->position)) worm->position = last->place = from_game_units(data->position);
  if (DIFFERS(data->velocity, last->velocity)) worm->velocity = vec3_scale(data->velocity, TICK_MS / GAME_UNITS);
  if (data->flags != last->flags) worm->flags = data->flags;
}

static void publish_worm(WormData *data, const Worm *worm) {
  __auto_type last = &shown[worm->slot];
  bool drowned = !worm->alive && worm->position.y < match.water_level;
  // Changing units and back may change the last bit of what someone wrote.
  if (DIFFERS(worm->position, last->place)) data->position = to_game_units(last->place = worm->position);
  last->position = data->position;
  data->velocity = last->velocity = vec3_scale(worm->velocity, GAME_UNITS / TICK_MS);
  data->flags = last->flags = worm->flags;
  data->rotation.y = worm->yaw;
  data->name = worm->name;
  data->physics_state = drowned ? DROWN_FLOAT : worm->airborne ? BALLISTIC : AMBULATORY;
  data->weapon = worm == match.active ? match.utility ?: (int)match.weapon : NO_WEAPON;
  data->health = worm->health;
  data->active = worm->alive || drowned;
  data->team = worm->team;
  data->place_in_team = worm->slot % WORMS_PER_TEAM;
}

void *container_of_worm(int slot) { return &worms[slot]; }

void container_exchange(int slot) {
  take_changes(&worms[slot], &match.worms[slot]);
  publish_worm(&worms[slot], &match.worms[slot]);
}

void containers_start(void) {
  if (!worm_handles[0]) add_containers();
  memset(shown, 0, sizeof shown);
  for (int i = 0; i < WORM_SLOTS; i++) worms[i] = (WormData){.vtable = WormDataContainer_vtable};
}

// The bot still makes that team's inputs.
static bool has_human;
SWITCH(HUMAN) { has_human = true; }

void containers_publish(void) {
  for (int i = 0; i < WORM_SLOTS; i++) {
    if (i < match.worm_count) container_exchange(i);
    else worms[i] = (WormData){.vtable = WormDataContainer_vtable, .name = ""};
    if (match_is_crowded) worms[i].unknown2 = vec3_facing(match.tick + i, 1);
  }
  for (int i = 0; i < MAX_TEAMS; i++) {
    TeamData *team = &teams[i];
    team->active = i < match.setup.team_count;
    team->ai = team->active && !(has_human && i == 0);
    team->name = team->active ? match.setup.teams[i].name : "";
    team->colour = team->alliance = i;
    team->local = match.setup.teams[i].local;
    team->rounds_won = match.winner == i;
    team->score = 100 * team->rounds_won;
  }
}
