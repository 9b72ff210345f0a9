// A scripted hand on the mouse. Its moves go through the system, as window messages and as raw input.
#include "app/stages.h"
#include "control/control.h"
#include "mouse/mouse.h"

enum { SETTLE_FRAMES = 3 };

static int step_x, step_y, moves_left, still_frames;
static bool move_due;

static void move_if_due(void) {
  if (!move_due) return;
  move_due = false;
  moves_left--;
  SendInput(1, &(INPUT){INPUT_MOUSE, .mi = {.dx = step_x, .dy = step_y, .dwFlags = MOUSEEVENTF_MOVE}}, sizeof(INPUT));
}

void hand_move_during_recentre(void) {
  if (moves_left % 3 == 0) move_if_due();
}

static void run_mouse(void) {
  translation_update();
  move_due = moves_left > 0;
  still_frames = move_due ? 0 : still_frames + 1;
  cursor_update();
  move_if_due();
}
AT_STAGE(STAGE_FRAME, run_mouse)

VERB("hand", move_hand) {
  if (request->first) {
    if (sscanf(request->text, "%d %d %d", &step_x, &step_y, &moves_left) != 3) return refuse("Usage: hand <dx> <dy> <frames>");
    memset(motion_totals, 0, sizeof motion_totals);
    still_frames = 0;
  }
  if (still_frames < SETTLE_FRAMES) return;
  static const char *const keys[MOTION_KINDS] = {"menu", "camera", "aim", "spectator"};
  char totals[256], *end = totals;
  for (int i = 0; i < MOTION_KINDS; i++)
    end += sprintf(end, "\"%s\":[%d,%d],", keys[i], motion_totals[i].x, motion_totals[i].y);
  RECT clip;
  GetClipCursor(&clip);
  answer("{%s\"clip\":[%ld,%ld]}", totals, clip.right - clip.left, clip.bottom - clip.top);
}
