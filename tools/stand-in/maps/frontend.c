#include "maps/frontend.h"
#include "app/paths.h"
#include "app/stages.h"
#include "bus/bus.h"
#include "content/banks.h"
#include "control/control.h"
#include "maps/level.h"
#include "maps/objects.h"
#include "maps/registry.h"
#include "match/match.h"
#include "match/random.h"

#define CURRENT "WXD.Level.Current"
#define SAVE_FILE "LastPlayed.sav"

const char *engine_level_to_load(const char *key);
extern void *message_factory;

static bool wants_quick_start;

const char *frontend_chosen(void) { return text_of(CURRENT); }

void frontend_step(int direction) {
  LevelList list = registry_picker(LEVEL_VERSUS);
  int place = 0;
  for (int i = 0; i < list.count; i++)
    if (!strcmp(list.keys[i], frontend_chosen())) place = i + 1;
  place = (place + direction + list.count + 1) % (list.count + 1);
  text_set(CURRENT, place ? list.keys[place - 1] : "");
}

static void save(void) {
  FILE *file = open_game_file(SAVE_FILE, L"w");
  if (!file) return;
  for (int i = 0; i < POOLS; i++) fprintf(file, "%s %s\n", pool_kinds[i].last_played, text_of(pool_kinds[i].last_played));
  fclose(file);
}

const char *frontend_level_to_load(const char *chosen) {
  const LevelDetails *details = registry_find(chosen);
  for (int i = 0; details && i < POOLS; i++)
    if (pool_kinds[i].type == details->type) text_set(pool_kinds[i].last_played, chosen), save();
  return engine_level_to_load(chosen);
}

bool frontend_takes_quick_start(void) {
  bool wanted = wants_quick_start;
  wants_quick_start = false;
  return wanted;
}

SITE_BODY Message *__thiscall allocate_message_body(void *factory, u32 size) {
  return factory == message_factory && size <= sizeof(TwoStringMessage) ? message_new(&(TwoStringMessage){0}, size, NULL, 0) : NULL;
}

SITE_BODY void __thiscall init_string_message_body(StringMessage *self, u16 id, const char *value) {
  *self = (StringMessage){{StringMessage_vtable, id, 0}, value};
}

SITE_BODY void __thiscall init_two_string_message_body(TwoStringMessage *self, u16 id, const char *a, const char *b) {
  *self = (TwoStringMessage){{TwoStringMessage_vtable, id, 0}, a, b};
}

static void on_start_game(const Message *message) {
  if (message->vtable == StringMessage_vtable) wants_quick_start = !strncmp(((StringMessage *)message)->value, "QuickStart", 10);
}

static void on_set_resource(const Message *message) {
  if (message->vtable != TwoStringMessage_vtable) return;
  text_set(((TwoStringMessage *)message)->a, ((TwoStringMessage *)message)->b);
  save();
}

static void start_frontend(void) {
  static int factory;
  message_factory = &factory;
  text_set(CURRENT, "");
  text_set("WXD.Level.TimeOfDay", "DAY");
  for (int i = 0; i < POOLS; i++) text_set(pool_kinds[i].last_played, "");
  FILE *file = open_game_file(SAVE_FILE, L"r");
  for (char line[256], name[64], key[128]; file && fgets(line, sizeof line, file);)
    if (sscanf(line, "%63s %127s", name, key) == 2) text_set(name, key);
  if (file) fclose(file);
  bus_listen("WXMsg.StartGame", on_start_game);
  bus_listen("WXMsg.SetDataResource", on_set_resource);
}
AT_STAGE(STAGE_START, start_frontend)

static bool choose(const char *key) {
  const Pool *pool = registry_pool(0);
  if (!strcmp(key, "none")) return text_set(CURRENT, ""), true;
  if (!strcmp(key, "random") && pool->end > pool->begin)
    return text_set(CURRENT, pool->begin[(engine_draw_second() >> 8) % (pool->end - pool->begin)]), true;
  const LevelDetails *details = registry_find(key);
  LevelList list = registry_picker(details ? details->type : LEVEL_VERSUS);
  for (int i = 0; i < list.count; i++)
    if (!strcmp(list.keys[i], key)) return text_set(CURRENT, key), true;
  return false;
}

VERB("map", tell_maps) {
  if (*request->text && !choose(request->text)) return refuse("The picker does not offer that level.");
  static char json[MOST_LEVELS * 512];
  char *end = json + sprintf(json, "\"chosen\":%.160s,\"listed\":{", json_string(frontend_chosen()));
  const char *comma = "";
  for (int i = 0; i < POOLS; i++) {
    LevelList list = registry_picker(pool_kinds[i].type);
    for (int n = 0; n < list.count; n++, comma = ",") {
      end += sprintf(end, "%s%.160s:", comma, json_string(list.keys[n]));
      end += sprintf(end, "%.160s", json_string(text_of(registry_find(list.keys[n])->title_key)));
    }
  }
  end += sprintf(end, "},\"pools\":[");
  for (int i = 0; i < POOLS; i++) {
    const Pool *pool = registry_pool(i);
    end += sprintf(end, i ? ",[" : "[");
    for (const char **key = pool->begin; key < pool->end; key++) end += sprintf(end, "%s%.160s", key > pool->begin ? "," : "", json_string(*key));
    end += sprintf(end, "]");
  }
  end += sprintf(end, "],\"lastPlayed\":[");
  for (int i = 0; i < POOLS; i++) end += sprintf(end, "%s%.160s", i ? "," : "", json_string(text_of(pool_kinds[i].last_played)));
  end += sprintf(end, "],\"timeOfDay\":%.160s,\"playing\":", json_string(text_of("WXD.Level.TimeOfDay")));
  if (!level.is_loaded) return answer("{%snull}", json);
  end += sprintf(end, "{\"key\":%s,", json_string(match.setup.level));
  end += sprintf(end, "\"theme\":%.160s,", json_string(level.theme));
  end += sprintf(end, "\"timeOfDay\":%.160s,\"water\":%.6g,\"shadowsWereCached\":%s,\"objects\":[", json_string(level.time_of_day),
                 match.water_level * GAME_UNITS, level.shadows_were_cached ? "true" : "false");
  for (int i = 0; i < object_count; i++) {
    Vec3 at = to_game_units(objects[i].position);
    end += sprintf(end, "%s{\"type\":\"%s\",\"pos\":[%.6g,%.6g,%.6g],", i ? "," : "", object_names[objects[i].type], at.x, at.y, at.z);
    end += sprintf(end, "\"contents\":%.160s,\"count\":%d}", json_string(objects[i].contents ?: ""), objects[i].count);
  }
  answer("{%s]}}", json);
}
