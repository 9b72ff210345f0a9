#include "maps/registry.h"
#include "app/stages.h"
#include "content/banks.h"

typedef struct {
  const void *const *methods;
  const char *key;
  u32 section;
  LevelDetails details;
} Entry;

bool engine_picker_rejects(const Entry *entry, const LevelDetails *details, const int *request);
int engine_pool_type(const Entry *entry, const LevelDetails *details);
void __thiscall engine_rebuild_pools(u8 *service);
extern u8 *mission_service;

const struct PoolKind pool_kinds[POOLS] = {{0, 0x2c, "WXD.Level.LastPlayed"},
                                           {1, 0x8c, "WXD.Level.LastPlayed.Dest"},
                                           {2, 0xa4, "WXD.Level.LastPlayed.Stat"},
                                           {3, 0xbc, "WXD.Level.LastPlayed.Surv"},
                                           {11, 0xd4, "WXD.Level.LastPlayed.Fort"}};

static Entry entries[MOST_LEVELS];
static int count;

static int __stdcall release_entry(Entry *self) { return (void)self, 1; }
static const char *__stdcall key_of(Entry *self) { return self->key; }

const LevelDetails *registry_find(const char *key) {
  for (int i = 0; i < count; i++)
    if (!strcmp(entries[i].key, key)) return &entries[i].details;
  return NULL;
}

void registry_add(const char *key, const XomObject *details, u32 section) {
  static const void *const methods[] = {[2] = release_entry, [6] = key_of};
  if (registry_find(key) || count == MOST_LEVELS) return;
  const XomValue *field = details->fields;
  entries[count++] = (Entry){methods, key, section,
                             {.title_key = field[LEVEL_TITLE].text,
                              .scripts = field[LEVEL_SCRIPTS].text,
                              .stem = field[LEVEL_STEM].text,
                              .type = field[LEVEL_TYPE].integer,
                              .lock = field[LEVEL_LOCK].text,
                              .theme_type = field[LEVEL_THEME_TYPE].integer}};
}

// The pools keep their keys until they are built again.
void registry_clear_section(u32 section) {
  int kept = 0;
  for (int i = 0; i < count; i++)
    if (entries[i].section != section) entries[kept++] = entries[i];
  count = kept;
}

LevelList registry_picker(int type) {
  LevelList list = {.count = 0};
  for (Entry *entry = entries; entry < entries + count; entry++)
    if (!engine_picker_rejects(entry, &entry->details, &type) && !*entry->details.lock) list.keys[list.count++] = entry->key;
  return list;
}

const Pool *registry_pool(int index) { return (Pool *)(mission_service + pool_kinds[index].offset); }

SITE_BODY void __thiscall rebuild_pools_body(u8 *service) {
  static const char *keys[POOLS][MOST_LEVELS];
  Pool *pools[POOLS];
  for (int i = 0; i < POOLS; i++) *(pools[i] = (Pool *)(service + pool_kinds[i].offset)) = (Pool){keys[i], keys[i]};
  for (Entry *entry = entries; entry < entries + count; entry++) {
    int type = engine_pool_type(entry, &entry->details);
    for (int i = 0; i < POOLS; i++)
      if (pool_kinds[i].type == type) *pools[i]->end++ = entry->key;
  }
}

static void load_registry(void) {
  static u8 service[0x100];
  bank_add(xom_read_root("Data/Tweak/SCRIPTS.XOM", BANK), 0, OVERWRITE);
  engine_rebuild_pools(mission_service = service);
}
AT_STAGE(STAGE_START, load_registry)
