#include "bus/names.h"
#include "services/log.h"

extern u32 name_capacity;
extern const char **name_table;
int __thiscall engine_register_name(NameService *service, const char *name);

static const char *slots[NAME_CAPACITY];

static u32 elf_hash(const char *name) {
  u32 hash = 0;
  for (; *name; name++) {
    hash = (hash << 4) + (signed char)*name;
    u32 top = hash & 0xf0000000;
    hash ^= top >> 24 ^ top;
  }
  return hash;
}

// The slot that holds the name, or the empty one where it belongs, or -1 in a full table.
static int slot_of(const char *name) {
  int slot = elf_hash(name) % NAME_CAPACITY;
  for (int tried = 0; tried < NAME_CAPACITY; tried++, slot = (slot + 1) % NAME_CAPACITY)
    if (!slots[slot] || !strcmp(slots[slot], name)) return slot;
  return -1;
}

void names_start(int post_target) {
  static NameService service;
  service.post_target = post_target;
  name_capacity = NAME_CAPACITY;
  name_table = slots;
  name_service = &service;
}

SITE_BODY int __thiscall register_name_body(NameService *service, const char *name) {
  (void)service;
  int slot = slot_of(name);
  if (slot < 0 || slots[slot]) return E_FAIL;
  slots[slot] = name;
  return S_OK;
}

void names_register(const char *name) { engine_register_name(name_service, name); }

u16 message_id(const char *name) {
  int slot = slot_of(name);
  return slot >= 0 && slots[slot] ? FIRST_NAMED_ID + slot : NOT_REGISTERED;
}

const char *message_name(u16 id) {
  return id >= FIRST_NAMED_ID && id < FIRST_NAMED_ID + NAME_CAPACITY ? slots[id - FIRST_NAMED_ID] : NULL;
}

SITE_BODY int look_up_name_body(const char *name, u16 *id) {
  *id = message_id(name);
  if (*id != NOT_REGISTERED) return S_OK;
  log_line("Message %s is not registered", name);
  return E_FAIL;
}
