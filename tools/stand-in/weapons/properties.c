#include "weapons/properties.h"
#include "maps/registry.h"
#include "app/stages.h"
#include "content/banks.h"

typedef struct {
  u32 unknown;
  const struct {
    const char *name;
    u16 offset;
    char kind;  // Ours. What the real game keeps here is unknown.
    u8 flags;
  } *details;
} Property;

struct WeaponClass {
  u8 unknown[0x10];
  const char *const *name;
  const WeaponClass *parent;
  u8 unknown2[0x2c];
  const Property *const *first, *const *end;
};
FIELD_AT(WeaponClass, first, 0x44);

extern const WeaponClass *const weapon_classes[], PayloadWeaponPropertiesContainer_class;

// In the order of a file.
#define EACH_PROPERTY(property, of)                                  \
  for (const WeaponClass *link = (of); link; link = link->parent)    \
    for (const Property *const *property = link->first; property < link->end; property++)

static const WeaponClass *__stdcall get_class(const WeaponProperties *self) { return self->class; }

// The dword before a vtable is its class's locator, of which these have none.
static const void *const methods[] = {NULL, [1 + 3] = get_class}, *const vtable = methods + 1;

const WeaponClass *weapon_class_named(const char *name) {
  const WeaponClass *const *class = weapon_classes;
  while (*class && strncmp(*(*class)->name, name, 31)) class++;
  return *class;
}

void weapon_class_letters(const WeaponClass *class, char letters[MOST_FIELDS + 1]) {
  EACH_PROPERTY(property, class) {
    char kind = (*property)->details->kind;
    letters += kind == 'v' ? sprintf(letters, "www") : sprintf(letters, "%c", kind);
  }
}

static void each_string(WeaponProperties *container, void (*visit)(XString string)) {
  EACH_PROPERTY(property, container->class)
    if ((*property)->details->kind == 's') visit(*(XString *)(container->bytes + (*property)->details->offset));
}

static void share(XString string) { xstring_share(string); }

const Variable *weapon_named(const char *name) {
  const Variable *found = name ? variable_find(name) : NULL;
  bool holds_object = found && variable_type(found) == VAR_CONTAINER && properties_of(found);
  return holds_object && properties_of(found)->vtable == vtable ? found : NULL;
}

bool weapon_has_payload(const Variable *weapon) {
  const WeaponClass *class = properties_of(weapon)->class;
  while (class && class != &PayloadWeaponPropertiesContainer_class) class = class->parent;
  return class;
}

// It stores a copy, and frees what the name held before.
int __stdcall add_container_body(void *manager, const char **name, const WeaponProperties *container, u32 section,
                                 u32 flags) __asm__("_add_container_body");
int __stdcall add_container_body(void *manager, const char **name, const WeaponProperties *container, u32 section, u32 flags) {
  (void)manager, (void)section;
  const Variable *known = variable_find(*name);
  if (known && !(flags & OVERWRITE && weapon_named(*name))) return E_FAIL;
  WeaponProperties *copy = memcpy(malloc(sizeof *copy), container, sizeof *copy);
  each_string(copy, share);
  WeaponProperties *old = known ? (WeaponProperties *)properties_of(known) : NULL;
  (known ?: variable_add(strdup(*name), VAR_CONTAINER))->details->value.object = copy;
  if (old) each_string(old, xstring_release);
  free(old);
  return S_OK;
}

void weapon_add_from_bank(const char *name, const XomObject *object, u32 flags) {
  WeaponProperties container = {.vtable = vtable, .class = weapon_class_named(object->type)};
  const XomValue *value = object->fields;
  EACH_PROPERTY(property, container.class) {
    char kind = (*property)->details->kind;
    u8 *field = container.bytes + (*property)->details->offset;
    if (kind == 'b') *field = value->integer;
    if (kind == 'w') *(int *)field = value->integer;
    if (kind == 's') *(XString *)field = xstring_new(value->text);
    value += kind == 'v' ? 3 : 1;
  }
  add_container_body(NULL, &name, &container, 0, flags);
  each_string(&container, xstring_release);
}

SITE_BODY void get_descriptor_body(const char **name, const Variable **found) { *found = variable_find(*name); }

SITE_BODY void get_container_body(const char **name, const void **found) {
  const Variable *weapon = weapon_named(*name);
  if (weapon) *found = properties_of(weapon);
  else if (registry_find(*name)) *found = registry_find(*name);
}

static void load_weapons(void) { engine_load_bank(NULL, "Data/Tweak/WEAPTWK.XOM", 0, OVERWRITE); }
AT_STAGE(STAGE_START, load_weapons)
