// The variables that say what match is being played.
#include "maps/level.h"
#include "match/match.h"
#include "state/rtti.h"
#include "state/state.h"
#include "state/variables.h"

typedef struct {
  const void *vtable;
  u8 unknown[0x10];
  const char *name;
  u8 unknown2[0xf4];
  int settings[26];
} SchemeData;
FIELD_AT(SchemeData, settings, 0x10c);

static const u16 team_names_at[MAX_TEAMS] = {0x2c, 0x94, 0xf4, 0x14c};
enum { TEAM_COUNT_AT = 0x14, WORMS_AFTER_NAME = 8, INIT_DATA_BYTES = 0x190 };

ENTITY_CLASS(SchemeData, NULL);
ENTITY_CLASS(GameInitData, NULL);

void setup_publish(void) {
  static char key[sizeof match.setup.level];
  static SchemeData scheme;
  static uintptr_t init[INIT_DATA_BYTES / 4];
  if (level.is_loaded) strcpy(key, match.setup.level);
  else sprintf(key, "Island%u", match.setup.seed);
  VARIABLE("WXD.Level.Current", VAR_STRING).text = key;
  VARIABLE("LevelDetailsName", VAR_STRING).text = key;
  VARIABLE("GameLogic.DataBank", VAR_STRING).text = "StandIn";
  VARIABLE("Databank.TimeOfDay", VAR_STRING).text = level.is_loaded ? level.time_of_day : "DAY";
  VARIABLE("FE.LastSchemeUserSelected", VAR_STRING).text = "Standard";

  // Which setting has which place in the real game is not known.
  scheme = (SchemeData){.vtable = &SchemeData_class.methods,
                        .name = *match.setup.style ? match.setup.style : "Standard",
                        .settings = {match.setup.worm_health, match.setup.turn_ticks * TICK_MS}};
  VARIABLE("GM.SchemeData", VAR_CONTAINER).object = &scheme;

  memset(init, 0, sizeof init);
  init[0] = (uintptr_t)&GameInitData_class.methods;
  init[TEAM_COUNT_AT / 4] = match.setup.team_count;
  for (int i = 0; i < match.setup.team_count; i++) {
    init[team_names_at[i] / 4] = (uintptr_t)match.setup.teams[i].name;
    init[(team_names_at[i] + WORMS_AFTER_NAME) / 4] = WORMS_PER_TEAM;
  }
  VARIABLE("GM.GameInitData", VAR_CONTAINER).object = init;
}
