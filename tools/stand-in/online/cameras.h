// The logical cameras, which are part of the turn-end check. They do not steer the picture.
#pragma once
#include "app/base.h"
#include "app/vec3.h"

typedef struct Activity Activity;

typedef struct {
  const char *name;
  Vec3 position, target, up;
  u8 unknown[0x64];
  u32 hold_ms;
  Activity *hold;
  // The stand-in's own, from here on.
  u32 hold_since, activations;
} Camera;
FIELD_AT(Camera, hold_ms, 0x8c);

typedef struct {
  u8 unknown[0x28c];
  u32 active;
  u8 unknown2[0x10];
  Camera **first, **end;
  u8 unknown3[0x14];
  int blimp_mark;  // -1 in the Blimp view.
} CameraManager;
FIELD_AT(CameraManager, blimp_mark, 0x2bc);
FIELD_AT(CameraManager, first, 0x2a0);

// Null outside a match.
extern CameraManager *camera_manager;
extern const char girder_camera_name[];

void __thiscall engine_set_camera(CameraManager *manager, const char *name);
const Camera *active_camera(void);
u32 cameras_checksum(void);
void cameras_start_turn(void);

// What pressing E does. After an explosion it makes the fly camera hold, and says so.
bool cameras_show_blimp_view(void);
bool cameras_are_holding(void);
