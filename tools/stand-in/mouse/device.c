// The mouse device, the menu's cursor, and the re-centre that races with both.
#include "app/switches.h"
#include "app/window.h"
#include "match/match.h"
#include "mouse/mouse.h"

typedef struct {
  const void *vtable;
  u8 unknown[0xac];
  POINT last;  // In client pixels.
} Mouse;
FIELD_AT(Mouse, last, 0xb0);

typedef struct DeviceManager {
  const struct {
    void *unknown[18];
    int(__stdcall *move_cursor)(struct DeviceManager *self, int x, int y);
  } *methods;
} DeviceManager;

typedef struct {
  u8 unknown[0x28];
  float x, y;
} MouseEntity;

extern struct {
  u8 unknown[0x28];
  u32 count_and_flags;
  u32 unknown2[2];
  MouseEntity *first;
} mouse_entity_class;

extern const char DeviceManager_vtable[];
extern DeviceManager *device_manager;
extern bool cursor_is_free;
void engine_recentre_cursor(void);

static Mouse mouse;
static MouseEntity menu_cursor;
static bool holds_cursor;

SWITCH(MOUSE) { holds_cursor = true; }

Mouse *__stdcall device_of_kind(DeviceManager *self, int kind) __asm__("_device_of_kind");
Mouse *__stdcall device_of_kind(DeviceManager *self, int kind) {
  (void)self;
  return kind == 1 ? &mouse : NULL;
}

void mouse_gained_focus(void) {
  GetCursorPos(&mouse.last);
  ScreenToClient(window, &mouse.last);
}

void mouse_moved_to(int x, int y) {
  int across = x - mouse.last.x, down = y - mouse.last.y;
  mouse.last = (POINT){x, y};
  if (!across && !down) return;
  translation_add_motion(across, down);
  if (!mouse_entity_class.first) return;
  menu_cursor.x += across, menu_cursor.y += down;
  Motion *total = &motion_totals[MENU_CURSOR];
  *total = (Motion){total->x + across, total->y + down, total->count + 1};
}

// The game's bug: whatever the mouse does after `before` was read, and until the cursor is set, is lost.
SITE_BODY void move_cursor_from(int x, int y, const POINT *before) {
  hand_move_during_recentre();
  SetCursorPos(x, y);
  mouse.last.x += x - before->x;
  mouse.last.y += y - before->y;
}

SITE_BODY void recentre_cursor_body(void) {
  RECT frame;
  if (cursor_is_free || !device_manager || GetForegroundWindow() != window || !GetWindowRect(window, &frame)) return;
  device_manager->methods->move_cursor(device_manager, (frame.left + frame.right) / 2, (frame.top + frame.bottom) / 2);
}

void cursor_update(void) {
  static DeviceManager manager = {(const void *)DeviceManager_vtable};
  if (!device_manager) mouse_gained_focus();
  device_manager = &manager;
  cursor_is_free = !holds_cursor;
  mouse_entity_class.first = match.running ? NULL : &menu_cursor;
  mouse_entity_class.count_and_flags = !match.running << 4 | 1;
  engine_recentre_cursor();
}
