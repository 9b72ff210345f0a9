// diagnostics.dll reports crashes and hangs, when JavaScript cannot run or is dead. This is what the two share.
#pragma once
#include "../../host/shared/host_api.h"
#include "../../host/shared/paths.h"

// Log lines that JavaScript has formatted and not yet written.
typedef struct {
  const char *bytes;
  volatile DWORD length, rescued;
} WaitingLines;

// packages/diagnostics/src/crashes/library.ts has the same words.
typedef struct {
  DWORD hang_seconds, full_dumps, hotkey;
  volatile DWORD crash_frame, crash_kind, hang_frame;
  volatile DWORD pauses;
  volatile DWORD snapshots_asked, snapshots_done;
  const volatile DWORD *running;  // where the names of the running module and mod start in `names`, or 0
  const char *names;
  volatile DWORD waiting_records, rescued_records;
  WaitingLines text, events;
  volatile DWORD exiting;
} Shared;

typedef struct {
  Path events_file;  // empty when there is none
  Path dump_folders[2];
} Places;

extern Shared *shared;
extern Host *host;
extern Places places;
