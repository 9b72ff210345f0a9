// melange.asi: boots Node inside the game. Whatever goes wrong here, the game goes on.
#include "../shared/entry_detour.h"
#include "../shared/journal.h"
#include "../shared/node_image.h"
#include "checksums.h"
#include "containment.h"
#include "fiber.h"
#include "folders.h"
#include "preload.h"
#include "report.h"
#include <strsafe.h>  // after windows.h

// One pool thread, since each costs address space; a small young heap, since a large one pauses for over 100 ms.
// Without the last flag, V8 would run a damaged code cache.
static const wchar_t NODE_FLAGS[] =
    L"--v8-pool-size=1 --max-semi-space-size=4 --max-old-space-size=192 --verify-snapshot-checksum";

static HMODULE self;
static BOOL running, half_installed, removed;
static wchar_t sentence[PATH_CAPACITY + 400];

static BOOL report_bad_file(BOOL thorough) {
  Path file;
  const wchar_t *problem = checksums_find_problem(file, thorough);
  if (!problem) return FALSE;
  StringCchPrintfW(sentence, ARRAYSIZE(sentence),
                   L"Melange is off because %ls is %ls. Install Melange again, and check that your antivirus has not "
                   L"removed the file. The game runs without it.",
                   file, problem);
  report_failed_start(sentence);
  return TRUE;
}

static void on_death(const wchar_t *cause) {
  if (!running && report_bad_file(TRUE)) return;
  StringCchPrintfW(sentence, ARRAYSIZE(sentence),
                   L"Melange %ls (%ls). The game runs on without it. Restart the game to get Melange back, and if "
                   L"this happens again, report it with Melange.log.",
                   running ? L"has stopped" : L"could not start", cause);
  (running ? report_stopped : report_failed_start)(sentence);
}

static void on_addon(HMODULE addon) {
  contain(addon);
  void (*attach)(Host *) = (void *)GetProcAddress(addon, "MelangeAttach");
  if (attach) attach(&host);
}

// A second melange.asi, left in scripts\ or plugins\, must not start a second Node.
static BOOL is_first_copy(void) {
  wchar_t name[64];
  StringCchPrintfW(name, ARRAYSIZE(name), L"Local\\Melange.%lu", GetCurrentProcessId());
  return !CreateEventW(NULL, FALSE, FALSE, name) || GetLastError() != ERROR_ALREADY_EXISTS;
}

static void start_node(void) {
  folders_find(self);
  report_open();
  if (half_installed) {
    report_failed_start(L"Melange is off because an install or update was cut short and cannot be finished from here. "
                        L"Close the game and open Melange.exe, as administrator if need be. The game runs without it.");
    return;
  }
  if (report_bad_file(FALSE)) return;

  host.game_folder = folders.game;
  host.home_folder = folders.home;
  host.documents_folder = folders.documents;
  host.log_file = text_log.path;
  host.node = node_image_load(folders.bin, NODE_FLAGS, L"runtime.cjs", on_addon);
  if (!host.node) {
    wchar_t cause[64];
    StringCchPrintfW(cause, ARRAYSIZE(cause), L"node.dll does not load, error %lu", GetLastError());
    on_death(cause);
    return;
  }
  contain(host.node);
  preload_start();
  fiber_boot(on_death);
  running = TRUE;
}

__attribute__((force_align_arg_pointer)) static void boot(void) {
  if (removed || !is_first_copy()) return;
  static FpuState game_fpu;
  fpu_hand_to_node(&game_fpu);
  host.game_fpu = &game_fpu;
  start_node();
  fpu_hand_back(&game_fpu);
}

static BOOL holds_loader_lock(void) {
  enum { PEB_LOADER_LOCK = 0xa0 };
  const CRITICAL_SECTION *lock = *(CRITICAL_SECTION **)(teb_read(TEB_PEB) + PEB_LOADER_LOCK);
  return lock && (DWORD)lock->OwningThread == GetCurrentThreadId();
}

// ASI loaders call this after loading us, some from their own DllMain. Node starts threads, which would wait for
// that lock for ever; the detour then boots us instead.
__declspec(dllexport) void InitializeASI(void) {
  if (holds_loader_lock()) return;
  entry_detour_disarm();
  boot();
}

// At load, before the ASI loader goes on to another copy of Melange that the change removes.
static void finish_install(void) {
  Path path;
  path_of_module_folder(path, NULL);
  JournalOutcome outcome = journal_finish(path);
  if (outcome == JOURNAL_NONE) return;
  half_installed = outcome == JOURNAL_STUCK;
  removed = GetModuleFileNameW(self, path, PATH_CAPACITY) && GetFileAttributesW(path) == INVALID_FILE_ATTRIBUTES;
}

BOOL WINAPI DllMain(HINSTANCE module, DWORD reason, void *reserved) {
  (void)reserved;
  if (reason == DLL_PROCESS_ATTACH) {
    // Hooks lead here for the rest of the process, so a FreeLibrary must not unload us.
    GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_PIN | GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS, (void *)module, &self);
    finish_install();
    entry_detour_arm(boot);
  }
  // Node's threads are gone by now, and other DLLs may still reach a hook.
  if (reason == DLL_PROCESS_DETACH) host.dead = TRUE;
  return TRUE;
}
