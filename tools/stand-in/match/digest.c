#include "match/hash.h"
#include "match/land.h"
#include "match/parts.h"
#include "match/random.h"

// An hour of play. Rising water ends a match long before that.
static Digest digests[60 * 60 * 1000 / TICK_MS];
static u32 count;

u32 match_checksum(void) {
  const float reals[] = {match.power, match.water_level, match.wind.x, match.wind.z};
  const u32 whole[] = {match.tick,   match.turn,    match.team,        match.phase,
                       match.weapon, land.checksum, logic_random_state};
  u32 hash = HASH(HASH(HASH(HASH_START, reals), whole), match.projectile.position);
  for (const Worm *worm = match.worms; worm < match.worms + match.worm_count; worm++) {
    hash = HASH(HASH(hash, worm->position), worm->velocity);
    hash = HASH(HASH(HASH(hash, worm->yaw), worm->pitch), worm->health);
  }
  return hash;
}

static bool ended(void) { return count > 0 && digests[count - 1].over; }

void digests_clear(void) { count = 0; }

void digests_record(void) {
  if (ended()) return;
  bool last = match.phase == PHASE_OVER || count + 1 == COUNT(digests);
  digests[count++] = (Digest){match.tick, match_checksum(), match.turn, last};
}

const Digest *match_digest(u32 tick) { return tick < count ? &digests[tick] : ended() ? &digests[count - 1] : NULL; }
