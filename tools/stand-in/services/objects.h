// The engine's shared objects, as far as their layouts are known. Each global is null until its object is built.
#pragma once
#include "bus/tasks.h"

typedef struct {
  u8 unknown[0x1c];
  float time_scale;
  u8 unknown2[0x50];
  int pause_count;
} Application;
FIELD_AT(Application, pause_count, 0x70);

typedef struct {
  u8 unknown[0x28];
  int render_width, render_height;
} GameApplication;

typedef struct {
  u8 unknown[0x1c];
  TaskTable *table;
  u8 unknown2[0x18];
  u32 time;  // The simulation's clock, in ms.
  bool paused;
} TaskManager;
FIELD_AT(TaskManager, time, 0x38);

typedef struct {
  u8 unknown[0x6c];
  int ssaa_across, ssaa_down;
  bool fxaa;
  u8 unknown2[0x13];
  u16 shadow_map_size;
  u8 unknown3[0x10];
  u8 log_flags;
} Configuration;
FIELD_AT(Configuration, shadow_map_size, 0x88);
FIELD_AT(Configuration, log_flags, 0x9a);
enum { LOG_VERBOSE = 0x02 };

typedef struct {
  void *const *methods;
  bool sepia;
  u8 unknown[0x2f];
  struct Tweak *sepia_colour, *sepia_weight;
  u8 unknown2[0x2c];
  int viewport[4];
  bool rebuild_requested, hardware_allowed, multisampled;
  int scene_width, scene_height;
} PostProcess;
FIELD_AT(PostProcess, sepia_colour, 0x34);
FIELD_AT(PostProcess, viewport, 0x68);
FIELD_AT(PostProcess, scene_width, 0x7c);

typedef struct {
  u8 unknown[0x5c];
  PostProcess *post_process;
} AppData;

typedef struct {
  u8 unknown[0x75];
  u8 flags;
  int motion_x, motion_y;
  u8 unknown2[0x24];
  float sensitivity;
  u8 unknown3[0x34];
  u32 first_group, last_group;
  struct ControlGroup **groups;
} InputTranslation;
FIELD_AT(InputTranslation, sensitivity, 0xa4);
FIELD_AT(InputTranslation, groups, 0xe4);

typedef struct {
  u8 unknown[0xdd0];
  int script_service;  // A task handle, during a match.
} GameFlow;

extern Application *application;
extern GameApplication *game_application;
extern TaskManager *task_manager;
extern Configuration *configuration;
extern AppData *app_data;
extern PostProcess *post_process;
extern InputTranslation *input_translation;
extern GameFlow *game_flow;
