#include "services/file_check.h"
#include "app/paths.h"
#include "services/log.h"

typedef struct {
  const char *path;
  u32 crc;
} CheckedFile;

extern const CheckedFile checked_files[];
bool engine_crc_passes(u32 found, u32 expected);
DWORD WINAPI RtlComputeCrc32(DWORD crc, const void *data, int length);

static u32 crc_of(FILE *file) {
  u32 crc = 0;
  u8 block[4096];
  for (size_t length; (length = fread(block, 1, sizeof block, file));) crc = RtlComputeCrc32(crc, block, length);
  return crc;
}

static DWORD WINAPI check_each(void *unused) {
  (void)unused;
  int passed = 0;
  for (const CheckedFile *entry = checked_files; entry->path; entry++) {
    FILE *file = open_game_file(entry->path, L"rb");
    if (!file) continue;
    if (engine_crc_passes(crc_of(file), entry->crc)) passed++;
    else log_line("File check failed: %s", entry->path);
    fclose(file);
  }
  log_line("File check passed %d files", passed);
  return 0;
}

// The other thread's lines land in the middle of this one, so a reader has to join fragments by thread.
void check_files(void) {
  log_begin();
  engine_log_sink("Checking the data files... ");
  HANDLE thread = CreateThread(NULL, 0, check_each, NULL, 0, NULL);
  WaitForSingleObject(thread, INFINITE);
  CloseHandle(thread);
  engine_log_sink("done");
  log_end();
}
