#include "maps/objects.h"
#include "bus/bus.h"
#include "maps/level.h"
#include "match/land.h"
#include "match/parts.h"
#include "services/log.h"

#define CRATE_REACH 1.3f

const char *const object_names[] = {"crate", "trigger", "telepad", "mine", "oildrum", "minefactory"};
LevelObject objects[MOST_OBJECTS];
int object_count;

static const struct {
  const char *name;
  VarType type;
} parameters[] = {
    {"Crate.Type", VAR_STRING},       {"Crate.Contents", VAR_STRING},  {"Crate.NumContents", VAR_INT},
    {"Crate.Spawn", VAR_STRING},      {"Crate.GroundSnap", VAR_INT},   {"Crate.Parachute", VAR_INT},
    {"Crate.RandomSpawnPos", VAR_INT}, {"Crate.Hitpoints", VAR_INT},   {"Crate.Scale", VAR_FLOAT},
    {"Trigger.Spawn", VAR_STRING},    {"Trigger.Radius", VAR_FLOAT},   {"Trigger.Index", VAR_INT},
    {"Trigger.TeamCollect", VAR_INT}, {"Trigger.TeamDestroy", VAR_INT}, {"Trigger.HitPoints", VAR_INT},
    {"Trigger.WormCollect", VAR_INT},
};

static VarValue *value_of(const char *name) { return &variable_find(name)->details->value; }

static void reset_parameters(const char *prefix) {
  for (int i = 0; i < COUNT(parameters); i++) {
    if (strncmp(parameters[i].name, prefix, strlen(prefix))) continue;
    if (!variable_find(parameters[i].name)) variable_add(parameters[i].name, parameters[i].type);
    *value_of(parameters[i].name) = (VarValue){.text = parameters[i].type == VAR_STRING ? "" : NULL};
  }
}

static void add_at(LevelObject object, Vec3 position) {
  object.position = position;
  if (object_count < MOST_OBJECTS) objects[object_count++] = object;
}

void objects_add(LevelObject object, const char *knot) {
  if (level.is_loaded && level_knot(knot)) add_at(object, level_knot(knot)->position);
  else log_line("There is no knot %s for a %s", knot, object_names[object.type]);
}

static void reset_crate(const Message *message) { (void)message, reset_parameters("Crate."); }
static void reset_trigger(const Message *message) { (void)message, reset_parameters("Trigger."); }

static void create_crate(const Message *message) {
  (void)message;
  objects_add((LevelObject){CRATE, .contents = value_of("Crate.Contents")->text,
                            .count = value_of("Crate.NumContents")->integer, .reach = CRATE_REACH},
              value_of("Crate.Spawn")->text);
}

static void create_trigger(const Message *message) {
  (void)message;
  float reach = value_of("Trigger.WormCollect")->integer ? value_of("Trigger.Radius")->real / GAME_UNITS : 0;
  objects_add((LevelObject){TRIGGER, .count = value_of("Trigger.Index")->integer, .reach = reach}, value_of("Trigger.Spawn")->text);
}

static void place_objects(const Message *message) {
  (void)message;
  for (int i = 0; level.is_loaded && i < level.knot_count; i++)
    for (ObjectType type = MINE; type <= MINE_FACTORY; type++)
      if (!strcmp(level.knots[i].name, object_names[type])) add_at((LevelObject){.type = type}, level.knots[i].position);
}

void objects_start(void) {
  reset_parameters("");
  bus_listen("GameLogic.ResetCrateParameters", reset_crate);
  bus_listen("GameLogic.ResetTriggerParams", reset_trigger);
  bus_listen("GameLogic.CreateCrate", create_crate);
  bus_listen("GameLogic.CreateTrigger", create_trigger);
  bus_listen("GameLogic.PlaceObjects", place_objects);
  names_register("Crate.Collected");
  names_register("Trigger.Collected");
}

static Worm *collector_of(const LevelObject *object) {
  for (Worm *worm = match.worms; worm < match.worms + match.worm_count; worm++)
    if (worm->alive && vec3_distance(worm->position, object->position) < object->reach) return worm;
  return NULL;
}

void objects_tick(void) {
  for (int i = 0; i < object_count; i++) {
    if (objects[i].type != TRIGGER) objects[i].position.y = land_floor(objects[i].position);
    LevelObject object = objects[i];
    Worm *worm = collector_of(&object);
    if (!worm) continue;
    memmove(objects + i, objects + i + 1, (--object_count - i) * sizeof *objects);
    i--;
    if (object.type == CRATE && !strcmp(object.contents, "health")) worm->health += object.count;
    if (object.type == TRIGGER) value_of("Trigger.Index")->integer = object.count;
    POST(Message, object.type == CRATE ? "Crate.Collected" : "Trigger.Collected");
  }
}
