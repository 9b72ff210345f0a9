#include "address_space.h"
#include "crash.h"
#include "dump.h"
#include "frames.h"
#include "reporter.h"
#include "shared.h"

Shared *shared;
Host *host;
Places places;

// Returns a Win32 error, or 0. There is no way back: a crash can come at any time until the process is gone.
__declspec(dllexport) DWORD diagnostics_start(Host *loader, Shared *words, const wchar_t *events_file) {
  HMODULE self;
  GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_PIN | GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS, (void *)&shared, &self);
  host = loader;
  shared = words;
  lstrcpynW(places.events_file, events_file, PATH_CAPACITY);
  path_join(places.dump_folders[0], host->home_folder, L"Melange\\dumps");
  path_join(places.dump_folders[1], host->documents_folder, L"Melange\\dumps");
  if (!reporter_start()) return GetLastError();
  crash_install();
  frames_install();
  return 0;
}

__declspec(dllexport) const char *diagnostics_address_space(void) {
  static Text line;
  line.length = 0;
  address_space_describe(&line, address_space_measure());
  return line.bytes;
}

// Empty if the last snapshot has no dump.
__declspec(dllexport) const wchar_t *diagnostics_snapshot_path(void) { return reporter_snapshot_path; }
