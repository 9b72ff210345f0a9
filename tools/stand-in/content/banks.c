#include "content/banks.h"
#include "app/stages.h"
#include "control/control.h"
#include "maps/registry.h"
#include "match/match.h"
#include "services/log.h"
#include "state/variables.h"
#include "weapons/properties.h"

typedef struct Text {
  struct Text *next;
  char *key, *text;
  u32 section;
} Text;

static Text *texts;

static const void **style_list(void) { return &VARIABLE("DATA.LockedSchemes", VAR_CONTAINER).object; }
static const void **preset_list(void) { return &VARIABLE("DATA.LockedWeapons", VAR_CONTAINER).object; }

static XomValue entries_of(const XomObject *list) { return list ? list->fields[LIST_ENTRIES] : (XomValue){.count = 0}; }
XomValue bank_styles(void) { return entries_of(*style_list()); }
XomValue bank_presets(void) { return entries_of(*preset_list()); }

static Text *find_text(const char *key) {
  Text *found = texts;
  while (found && strcmp(found->key, key)) found = found->next;
  return found;
}

const char *text_of(const char *key) { return find_text(key) ? find_text(key)->text : key; }

SITE_BODY int get_text_body(const char **key, const char **text) {
  return find_text(*key) ? (*text = text_of(*key), S_OK) : E_FAIL;
}

int __stdcall add_text_body(void *manager, const char **key, const char *text, u32 section, u32 flags) __asm__("_add_text_body");
int __stdcall add_text_body(void *manager, const char **key, const char *text, u32 section, u32 flags) {
  (void)manager;
  Text *known = find_text(*key);
  if (known && !(flags & OVERWRITE)) return E_FAIL;
  if (known) {
    char *old = known->text;
    known->text = strdup(text);
    free(old);
    return S_FALSE;
  }
  Text *added = malloc(sizeof *added);
  *added = (Text){texts, strdup(*key), strdup(text), section};
  texts = added;
  return S_OK;
}

void text_set(const char *key, const char *text) { add_text_body(NULL, &key, text, 0, OVERWRITE); }

SITE_BODY int set_text_body(const char **key, const char *text) { return find_text(*key) ? (text_set(*key, text), S_OK) : E_FAIL; }

SITE_BODY void clear_section_body(u32 section) {
  for (Text **link = &texts; *link;) {
    if ((*link)->section == section) *link = (*link)->next;
    else link = &(*link)->next;
  }
  registry_clear_section(section);
}

static void add_resource(const XomObject *resource, u32 section, u32 flags) {
  if (!resource) return;
  const char *name = resource->fields[RESOURCE_NAME].text;
  XomValue value = resource->fields[RESOURCE_VALUE];
  if (resource->class == STRING_RESOURCE) add_text_body(NULL, &name, value.text, section, flags);
  if (resource->class != CONTAINER_RESOURCE || !value.object) return;
  if (value.object->class == WEAPON) return weapon_add_from_bank(name, value.object, flags);
  if (value.object->class == LEVEL_DETAILS) return registry_add(name, value.object, section);
  const void **list = value.object->class == STYLE_LIST && !strcmp(name, "DATA.LockedSchemes")    ? style_list()
                      : value.object->class == PRESET_LIST && !strcmp(name, "DATA.LockedWeapons") ? preset_list()
                                                                                                  : NULL;
  if (list && (!*list || flags & OVERWRITE)) *list = value.object;
}

static void add_resources(XomValue list, u32 section, u32 flags) {
  for (u32 i = 0; i < list.count; i++) add_resource(list.items[i].object, section, flags);
}

void bank_add(const XomObject *bank, u32 section, u32 flags) {
  if (!bank) return;
  add_resources(bank->fields[BANK_STRINGS], section, flags);
  add_resources(bank->fields[BANK_CONTAINERS], section, flags);
}

int __stdcall load_bank_body(void *manager, const char *path, u32 section, u32 flags) __asm__("_load_bank_body");
int __stdcall load_bank_body(void *manager, const char *path, u32 section, u32 flags) {
  (void)manager;
  const XomObject *bank = xom_read_root(path, BANK);
  log_line("%s the bank %s%s", bank ? "Loaded" : "Could not load", path, match.running ? " during a match" : "");
  bank_add(bank, section, flags);
  return bank ? S_OK : E_FAIL;
}

// The real one takes whatever follows the first dot for the file's ending.
SITE_BODY int load_into_section_body(const char *path, u32 section, u32 flags) {
  return _stricmp(strchr(path, '.') ?: "", ".xom") ? E_FAIL : engine_load_bank(NULL, path, section, flags);
}

static void load_local(void) { engine_load_bank(NULL, "Data/Tweak/LOCAL.XOM", 0, OVERWRITE); }
AT_STAGE(STAGE_START, load_local)

static void publish_scope(void) { VARIABLE("Game.Scope", VAR_INT).integer = match.running; }
AT_STAGE(STAGE_FRAME, publish_scope)

VERB("styles.reload", reload_local) {
  load_local();
  answer("null");
}
