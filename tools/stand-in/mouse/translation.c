// InputTranslationService's control groups. Only their mouse motion is translated, and it steers nothing.
#define DIRECTINPUT_VERSION 0x0800
#include "mouse/mouse.h"
#include <dinput.h>
#include "bus/bus.h"
#include "control/control.h"
#include "match/match.h"
#include "online/cameras.h"

enum { MENU, IN_GAME, WORM_AIMING, WORM_MOVING = 4, FIRE = 9, SPECTATOR = 12, MANUAL_CAM = 16, GROUPS = 19 };
enum { KEY, JOYPAD_BUTTON = 2, MOTION, BUTTON = 5 };
enum { MOTION_WAITING = 0x01, ALL_GROUPS_ACTIVE = 0x04 };

typedef struct {
  u16 id;
  u8 flags;
  const char *name;
  u32 type;
  union {
    u32 code;
    struct {
      bool invert_x, invert_y;
    };
  };
} Mapping;
FIELD_AT(Mapping, invert_y, 0xd);

typedef struct ControlGroup {
  u8 unknown[0x20];
  Mapping **first, **end;
  u32 unknown2;
  u8 flags;
} ControlGroup;
_Static_assert(sizeof(ControlGroup) == 0x30, "ControlGroup");

// The real game's default bindings are unknown.
static const struct {
  int group;
  const char *name;
  u32 type, code;
} defaults[] = {
    {MENU, "Input.MenuSelectPressed", KEY, DIK_RETURN},
    {IN_GAME, "Camera.MouseMoved", MOTION, 0x100},
    {IN_GAME, "Input.OpenPanelPressed", BUTTON, 2},
    {IN_GAME, "Input.BlimpViewPressed", KEY, DIK_E},
    {IN_GAME, "Input.FirstPersonPressed", BUTTON, 1},
    {IN_GAME, "Input.PausePressed", JOYPAD_BUTTON, 7},
    {WORM_AIMING, "Input.AimMouse", MOTION, 0},
    {WORM_MOVING, "Input.JumpPressed", KEY, DIK_SPACE},
    {WORM_MOVING, "Input.MoveLeftPressed", KEY, DIK_A},
    {WORM_MOVING, "Input.MoveRightPressed", KEY, DIK_D},
    {FIRE, "Input.FirePressed", BUTTON, 0},
    {FIRE, "Input.FireUtilPressed", BUTTON, 0},
    {FIRE, "Input.FireUtilPressed", KEY, DIK_LCONTROL},
    {SPECTATOR, "SpectateCam.MouseMoved", MOTION, 0},
    {MANUAL_CAM, "Camera.MouseMoved", MOTION, 0x100},
};

static const char *const motion_names[MOTION_KINDS] = {
    [CAMERA_MOTION] = "Camera.MouseMoved", [AIM_MOTION] = "Input.AimMouse", [SPECTATOR_MOTION] = "SpectateCam.MouseMoved"};

void __stdcall engine_update_input(InputTranslation *service) __asm__("_engine_update_input");
void __thiscall engine_flush_mouse(InputTranslation *service);
void __thiscall engine_post_mouse(InputTranslation *service, u32 id, int x, int y);
bool __thiscall engine_in_blimp_view(CameraManager *manager);

static ControlGroup groups[GROUPS], *group_array = groups;
static Mapping mappings[COUNT(defaults)], *mapping_list[COUNT(defaults)];
static u32 pinned_groups;
Motion motion_totals[MOTION_KINDS];

static void build_groups(bool invert_option) {
  for (int i = COUNT(defaults); i--;) {
    mappings[i] = (Mapping){NOT_REGISTERED, .name = defaults[i].name, .type = defaults[i].type, .code = defaults[i].code};
    if (mappings[i].type == MOTION) mappings[i].invert_y ^= invert_option;
    mapping_list[i] = &mappings[i];
    ControlGroup *group = &groups[defaults[i].group];
    group->first = &mapping_list[i];
    if (!group->end) group->end = group->first + 1;
  }
  input_translation->last_group = GROUPS - 1;
  input_translation->groups = &group_array;
}

void translation_add_motion(int x, int y) {
  if (!input_translation) return;
  input_translation->motion_x += (int)(x * input_translation->sensitivity);
  input_translation->motion_y += (int)(y * input_translation->sensitivity);
  input_translation->flags |= MOTION_WAITING;
}

SITE_BODY void __thiscall post_mouse_body(InputTranslation *self, u32 id, int x, int y) {
  (void)self;
  for (int kind = CAMERA_MOTION; kind < MOTION_KINDS; kind++) {
    Motion *total = &motion_totals[kind];
    if (message_id(motion_names[kind]) == (u16)id) *total = (Motion){total->x + x, total->y + y, total->count + 1};
  }
  bus_post(NEW_MESSAGE(TwoIntMessage, id, .a = x, .b = y));
}

SITE_BODY void __thiscall flush_mouse_body(InputTranslation *self) {
  if (!(self->flags & MOTION_WAITING)) return;
  bool obeys_flags = !camera_manager || !engine_in_blimp_view(camera_manager);
  for (u32 i = self->first_group; i <= self->last_group; i++) {
    if (!(groups[i].flags & 1 || self->flags & ALL_GROUPS_ACTIVE)) continue;
    for (Mapping **at = groups[i].first; at < groups[i].end; at++) {
      Mapping *mapping = *at;
      if (mapping->type != MOTION) continue;
      mapping->id = message_id(mapping->name);
      // The id's upper half is whatever lies after it.
      engine_post_mouse(self, 0x10000 | mapping->id, obeys_flags && mapping->invert_x ? -self->motion_x : self->motion_x,
                        obeys_flags && mapping->invert_y ? -self->motion_y : self->motion_y);
    }
  }
  self->motion_x = self->motion_y = 0;
  self->flags &= ~MOTION_WAITING;
}

void __stdcall update_input_body(InputTranslation *self) __asm__("_update_input_body");
void __stdcall update_input_body(InputTranslation *self) { engine_flush_mouse(self); }

static u32 groups_for_scene(void) {
  if (!match.running) return 1 << MENU;
  bool our_move = match.phase == PHASE_AIM && match.setup.teams[match.team].local;
  return 1 << IN_GAME | (our_move ? 1 << WORM_AIMING | 1 << WORM_MOVING | 1 << FIRE : 1 << SPECTATOR);
}

void translation_update(void) {
  if (!input_translation->groups) {
    input_translation->sensitivity = 1;
    build_groups(false);
  }
  u32 active = pinned_groups ? pinned_groups : groups_for_scene();
  for (int i = 0; i < GROUPS; i++) groups[i].flags = 0x10 | (active >> i & 1);
  engine_update_input(input_translation);
}

static void show_blimp_view(bool shown) {
  static CameraManager offline;
  if (!camera_manager) camera_manager = &offline;
  camera_manager->blimp_mark = shown ? -1 : 0;
}

// What a player's options, or another plugin, would do.
VERB("controls", change_controls) {
  char what[16] = "";
  float value = 0;
  sscanf(request->text, "%15s %f", what, &value);
  if (!strcmp(what, "groups")) pinned_groups = value;
  else if (!strcmp(what, "invert")) build_groups(value != 0);
  else if (!strcmp(what, "sensitivity")) input_translation->sensitivity = value;
  else if (!strcmp(what, "blimp")) show_blimp_view(value != 0);
  else if (!strcmp(what, "steal")) RegisterRawInputDevices(&(RAWINPUTDEVICE){1, 2, RIDEV_REMOVE, NULL}, 1, sizeof(RAWINPUTDEVICE));
  else return refuse("Usage: controls groups <mask>, invert <0|1>, sensitivity <factor>, blimp <0|1> or steal");
  answer("true");
}
