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
  u8 unknown[0x9a];
  u8 log_flags;
} Configuration;
enum { LOG_VERBOSE = 0x02 };

typedef struct {
  u8 unknown[0x5c];
  struct PostProcess *post_process;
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
extern InputTranslation *input_translation;
extern GameFlow *game_flow;
