// What melange.asi offers bridge.node and diagnostics.dll. The loader hands it to the addon's export MelangeAttach.
#pragma once
#include <windows.h>
#include "fpu.h"

typedef struct {
  // On the game's fiber: runs Node until it yields with no errand, or dies.
  void (*enter_node)(void);
  // On Node's fiber: hands the thread back. An errand runs on the game's fiber, and then Node goes on.
  void (*yield_to_game)(void (*errand)(void));
  volatile LONG dead;
  BOOL on_node_fiber;
  DWORD game_thread;
  const FpuState *game_fpu;  // as the game last left it
  HMODULE node;
  const wchar_t *game_folder, *home_folder, *documents_folder;
  const wchar_t *log_file;  // empty when no folder takes one
  // Set by diagnostics.dll. Called once, on the thread that kills the runtime, with null unless by an exception.
  void (*volatile before_death)(EXCEPTION_POINTERS *exception);
} Host;
