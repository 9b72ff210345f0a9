// The mouse: window messages become motion, and the input translation service turns that into engine messages.
#pragma once
#include "services/objects.h"

// From the window procedure, in client pixels.
void mouse_moved_to(int x, int y);
void mouse_gained_focus(void);

// What the files of this folder ask of one another.
typedef struct {
  int x, y, count;
} Motion;

enum { MENU_CURSOR, CAMERA_MOTION, AIM_MOTION, SPECTATOR_MOTION, MOTION_KINDS };
extern Motion motion_totals[MOTION_KINDS];

void translation_update(void);
void translation_add_motion(int x, int y);
void cursor_update(void);

// The scripted hand makes one move a frame: in every third frame it is caught by the re-centre, if there is one.
void hand_move_during_recentre(void);
