#include "last_crash.h"
#include <stdio.h>
#include "frames.h"
#include "shared.h"
#include "text.h"

static BOOL has_failed;

static const wchar_t *path(void) {
  static Path file;
  CreateDirectoryW(path_join(file, host->documents_folder, L"Melange"), NULL);
  return path_join(file, host->documents_folder, L"Melange\\last-crash.txt");
}

static void write_note(const char *kind) {
  if (has_failed || shared->exiting) return;
  char line[160];
  DWORD mod = shared->running[1];
  int length = snprintf(line, sizeof line, "%s %lu %s\n", kind, frames.count, mod ? shared->names + mod : "");
  DeleteFileW(path());
  append_to_file(path(), line, length);
}

void last_crash_note(const char *kind) {
  write_note(kind);
  has_failed = TRUE;
}

void last_crash_note_hang(void) { write_note("hang"); }

void last_crash_forget_hang(void) {
  if (!has_failed) DeleteFileW(path());
}
