#include "watchdog.h"
#include <stdio.h>
#include "frames.h"
#include "last_crash.h"
#include "report.h"
#include "shared.h"
#include "text.h"

enum {
  // A longer gap between ticks means that the whole computer slept or stalled, which is no hang of the game's.
  LONGEST_TICK_MS = 500,
  REMINDER_MS = 30000,
  MAX_REMINDERS = 4,
  // A slow disk can make each loading screen a hang.
  MAX_DUMPS = 3,
};

volatile DWORD watchdog_hangs_reported;

static DWORD last_frame, last_tick, waited_ms, hung_since, reminders;
static BOOL hung;

// Windows runs a message loop of its own while a window is dragged or its system menu is open.
static BOOL is_held_by_player(void) {
  GUITHREADINFO info = {.cbSize = sizeof info};
  return GetGUIThreadInfo(host->game_thread, &info) && info.flags & (GUI_INMOVESIZE | GUI_INMENUMODE);
}

static BOOL expects_frames(void) {
  HWND window = frames.window;
  return shared->hang_seconds && !shared->pauses && !frames.crashed && !IsDebuggerPresent() && IsWindow(window) &&
         !IsIconic(window) && !is_held_by_player();
}

static void report(const char *what, const wchar_t *dump_kind) {
  char headline[80];
  Path dump;
  sprintf(headline, "%s: no frame for %lu ms", what, waited_ms);
  report_waiting_lines();
  report_main_thread("ERROR", headline, dump_kind, dump);
}

void watchdog_tick(void) {
  DWORD now = GetTickCount(), elapsed = min(now - last_tick, LONGEST_TICK_MS), frame = frames.count;
  last_tick = now;
  if (frame != last_frame) {
    if (hung) text_log_line("WARN", "==== HANG over: frames are back after %lu ms", now - hung_since);
    if (hung) last_crash_forget_hang();
    last_frame = frame;
    waited_ms = reminders = 0;
    hung = FALSE;
    return;
  }
  if (!expects_frames()) {
    if (!hung) waited_ms = 0;
    return;
  }
  waited_ms += elapsed;
  DWORD limit = 1000 * shared->hang_seconds;
  if (!hung && waited_ms >= limit) {
    hung = TRUE;
    hung_since = now - waited_ms;
    last_crash_note_hang();
    report("HANG", watchdog_hangs_reported < MAX_DUMPS ? L"hang" : NULL);
    watchdog_hangs_reported++;
  } else if (hung && reminders < MAX_REMINDERS && waited_ms >= limit + (reminders + 1) * REMINDER_MS) {
    reminders++;
    report("STILL HUNG", NULL);
  }
}
