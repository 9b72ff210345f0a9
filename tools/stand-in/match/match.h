// A match: a function of its setup and its inputs, stepped in 20 ms ticks. Speeds are in world units a tick.
#pragma once
#include "app/vec3.h"
#include "bus/tasks.h"
#include "match/inputs.h"
#include "state/variables.h"

enum { TICK_MS = 20, MAX_TEAMS = 4, WORMS_PER_TEAM = 3, MAX_WORMS = MAX_TEAMS * WORMS_PER_TEAM, NO_TEAM = -1 };
enum { FULL_HEALTH = 100, TURN_TICKS = 30 * 1000 / TICK_MS };

typedef struct {
  u32 seed;                     // Of the island and the bots, and of the generators unless `random_seed` is given.
  u32 random_seed;
  char level[80];               // Its key. Empty for the island.
  char style[80];               // Its key. Empty for none.
  int team_count;               // 2 to MAX_TEAMS
  int worm_health, turn_ticks;  // FULL_HEALTH and TURN_TICKS, unless above 0.
  struct {
    char name[32];  // Empty for the team's usual name.
    bool local;     // Whether this machine's bot makes the team's inputs.
  } teams[MAX_TEAMS];
} MatchSetup;

// How another layer, such as online play, takes part in a match. Any member may be null.
typedef struct {
  // Takes each local input from the game's senders. By default it goes to inputs_store.
  void (*send)(const Input *input);
  // False holds the clock short of the tick at `time`. It is asked again in the next frame.
  bool (*may_tick)(u32 time);
  // These three run within a tick, and may call match_checksum, match_end_turn and match_surrender.
  void (*turn_started)(int team);
  void (*turn_ended)(int team);
  void (*match_ended)(int winner);  // NO_TEAM for a draw.
  void (*after_tick)(u32 time);
} MatchDriver;

typedef enum {
  PHASE_INTRO,   // A turn has started, and takes no input yet.
  PHASE_AIM,     // Until the worm fires or its time is up.
  PHASE_SETTLE,  // Until nothing moves, and then the turn ends.
  PHASE_OVER,
  PHASE_BETWEEN,  // A turn has ended, and the level's script has not started the next.
} Phase;

// An id in the name table, of which these are the two that the bot picks by itself.
typedef enum { WEAPON_BAZOOKA = 1, WEAPON_GRENADE } Weapon;

enum { NAILED_DOWN = 0x10, IGNORES_STICK = 0x20 };
enum { AMBULATORY = 0, BALLISTIC = 2, DROWN_FLOAT = 8 };

typedef struct {
  Task task;
  int handle, team;
  const char *name;
  Vec3 position, velocity;  // Of its feet.
  float yaw, pitch;
  u8 slot;
  int health, walk_ticks;
  bool alive, airborne;
  u32 flags;
  u8 unknown;
  bool has_slot;
} Worm;
FIELD_AT(Worm, has_slot, 0x45);
FIELD_AT(Worm, slot, 0x30);

typedef struct {
  bool flying;
  const Variable *weapon;
  const char *hit;  // The message for what it has touched in this tick, or null.
  Vec3 origin, position, velocity;
  int age;
} Projectile;

typedef struct {
  bool conceded; // A team has surrendered, which ends even an endless match.
  bool running;
  MatchSetup setup;
  const MatchDriver *driver;
  u32 tick;
  Phase phase;
  int phase_ticks, turn, team, winner;
  int next_worm[MAX_TEAMS];
  Worm worms[MAX_WORMS], *active;
  int worm_count;
  Weapon weapon;
  int utility;  // The id of what the worm holds in place of its weapon, or 0.
  bool round_paused;
  u32 round_ticks;
  float power, water_level;
  Vec3 wind;  // Added to a bazooka shell's velocity each tick.
  Projectile projectile;
  int activity;  // While above 0 the turn cannot end. For anyone to raise and lower.
  char taunt[32];
} Match;

extern Match match;
extern bool match_is_crowded, match_is_endless;

// Ends the running match, if any. The first turn has started when this returns.
void match_start(const MatchSetup *setup, const MatchDriver *driver);
void match_stop(void);

// Runs the ticks that fit into the time, unless the application is paused or the driver holds the clock.
void match_advance(u32 elapsed_ms);

// To stay in step, every machine must call these two at the same tick.
void match_end_turn(void);
void match_surrender(int team);

u32 match_checksum(void);
int team_health(int team);

typedef struct {
  u32 tick, checksum;
  int turn;
  bool over;
} Digest;

// The state after a tick of this match, or after its last if it ended sooner. Null while that is still to come.
const Digest *match_digest(u32 tick);
