// The payload classes. Each is told by its vtable, `<Class>_vtable`, which is a site.
#pragma once
#include "app/base.h"
#include "app/vec3.h"

typedef struct {
  const void *vtable;
  u16 id, padding;
} Message;
extern const char Message_vtable[];

#define MESSAGE_CLASS(name, ...) \
  typedef struct {               \
    Message base;                \
    __VA_ARGS__;                 \
  } name;                        \
  extern const char name##_vtable[]

MESSAGE_CLASS(TaskIDMessage, u32 value);
MESSAGE_CLASS(IntMessage, int value);
MESSAGE_CLASS(TwoIntMessage, int a, b);
MESSAGE_CLASS(UintMessage, u32 value);
MESSAGE_CLASS(FloatMessage, float value);
MESSAGE_CLASS(TwoFloatMessage, float a, b);
MESSAGE_CLASS(StringMessage, const char *value);
MESSAGE_CLASS(TwoStringMessage, const char *a, *b);
MESSAGE_CLASS(VectorMessage, Vec3 v);
MESSAGE_CLASS(VectorUintMessage, Vec3 v; u32 u);
MESSAGE_CLASS(PayloadEventMessage, u32 payload_id; float time; Vec3 position, velocity);
MESSAGE_CLASS(ExplosionMessage, Vec3 damage_epicentre, impulse_epicentre, direction;
              float worm_damage, impulse, worm_damage_radius, land_damage_radius, impulse_radius);
MESSAGE_CLASS(DamageImpulseMessage, int damage; Vec3 direction, attacker; float impulse[2]; int kind);
FIELD_AT(ExplosionMessage, impulse_radius, 0x3c);
FIELD_AT(DamageImpulseMessage, kind, 0x2c);

// The real layouts of these are unknown.
MESSAGE_CLASS(LandNewShapeMessage, Vec3 centre; float radius);
MESSAGE_CLASS(ActingTriggerMsg, int worm);
MESSAGE_CLASS(WormCommandMessage, int worm);
MESSAGE_CLASS(CameraSceneMessage, Vec3 subject);
MESSAGE_CLASS(CreateGravestoneMessage, Vec3 position);

// System messages, which have no name.
enum { ID_INITIALISE = 0x40, ID_SHUT_DOWN = 0x42, ID_LOSE_FOCUS = 0x103, ID_GAIN_FOCUS = 0x104, ID_MOUSE = 0x1004 };
