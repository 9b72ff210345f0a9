// What the files of the simulation ask of one another.
#pragma once
#include "bus/bus.h"
#include "match/match.h"

#define GRAVITY 0.012f

void turn_start_next(void);
// The level script's StartTurn. It does nothing unless a turn has ended.
void turn_start_if_due(void);
void turn_tick(void);
void turn_enter_phase(Phase phase);

// The task that turns input messages into the active worm's actions.
void controls_start(void);
void controls_stop(void);

void worms_place(void);
// Moves those that the level's water has reached to dry land.
void worms_scatter(void);
void worm_put(Worm *worm, Vec3 place);
void worms_remove(void);
void worms_tick(void);
bool worms_at_rest(void);
void worm_kill(Worm *worm);
// Throws it into the air, if the game lets it.
void worm_throw(Worm *worm);
Vec3 worm_centre(const Worm *worm);

Projectile projectile_launched(const Worm *worm, Weapon weapon, float power);
// One tick of flight, which changes nothing else. True when the flight is over.
bool projectile_step(Projectile *projectile);
void projectile_fire(void);
void projectile_tick(void);

void bot_tick(void);

// The idle tasks of /CROWD.
void crowd_start(void);
void crowd_stop(void);

// Between the turns of /ENDLESS: mends the land, and brings every worm back at full health.
void match_renew(void);

void digests_clear(void);
void digests_record(void);
