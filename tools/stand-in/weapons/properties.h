// The weapons' property containers, which are resources by the weapons' names and outlive a match.
#pragma once
#include "content/xom.h"
#include "state/variables.h"
#include "weapons/xstring.h"

typedef struct WeaponClass WeaponClass;

#define AT(offset, field)          \
  struct {                         \
    u8 before_##offset[offset];    \
    field;                         \
  }

// From `payload_mesh` on, the fields are those of a payload's class.
typedef union {
  struct {
    const void *vtable;
    const WeaponClass *class;
  };
  AT(0x2c, XString display_name);
  AT(0x30, XString held_mesh);
  AT(0xc0, float impulse);
  AT(0xd4, XString payload_mesh);
  AT(0xdc, float scale);
  AT(0x114, float max_power);
  AT(0x150, int life_time);
  AT(0x15c, float worm_damage);
  AT(0x164, float worm_damage_radius);
  AT(0x168, float land_damage_radius);
  AT(0x16c, float impulse_radius);
  AT(0x1ca, bool is_controlled_bomber);
  AT(0x1cb, bool is_bomber);
  AT(0x1d3, bool falls);
  AT(0x1d6, bool drifts);
  AT(0x1d7, bool bursts_on_land);
  AT(0x1d8, bool bursts_on_expiry);
  AT(0x1da, bool bursts_on_worm);
  u8 bytes[0x300];
} WeaponProperties;

// The class of that name, as a file's type record cuts it, and its fields in the letters of content/xom.c.
const WeaponClass *weapon_class_named(const char *name);
void weapon_class_letters(const WeaponClass *class, char letters[MOST_FIELDS + 1]);

void weapon_add_from_bank(const char *name, const XomObject *object, u32 flags);

// Null if no weapon has that name.
const Variable *weapon_named(const char *name);
static inline const WeaponProperties *properties_of(const Variable *weapon) { return weapon->details->value.object; }
bool weapon_has_payload(const Variable *weapon);
