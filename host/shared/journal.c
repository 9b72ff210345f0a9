#include "journal.h"
#include <string.h>
#include "paths.h"

enum { MAX_BYTES = 1 << 22, ATTEMPTS = 8, PAUSE_MS = 60 };
static const wchar_t JOURNAL[] = L"Melange\\setup\\journal.txt";

static BOOL exists(const wchar_t *path) { return GetFileAttributesW(path) != INVALID_FILE_ATTRIBUTES; }

// NULL if it cannot be read. The caller frees it.
static wchar_t *read_text(const wchar_t *path) {
  HANDLE file = CreateFileW(path, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_DELETE, NULL, OPEN_EXISTING, 0, NULL);
  if (file == INVALID_HANDLE_VALUE) return NULL;
  DWORD size = GetFileSize(file, NULL), read = 0;
  // The text, and behind it the bytes that it is made from.
  wchar_t *text = size < MAX_BYTES ? HeapAlloc(GetProcessHeap(), HEAP_ZERO_MEMORY, 3 * size + 2) : NULL;
  if (text && ReadFile(file, text + size + 1, size, &read, NULL))
    MultiByteToWideChar(CP_UTF8, 0, (char *)(text + size + 1), read, text, size);
  CloseHandle(file);
  return text;
}

static wchar_t *next_field(wchar_t **rest) {
  wchar_t *field = *rest, *end = field + wcscspn(field, L"\t\n");
  *rest = *end ? end + 1 : end;
  *end = 0;
  return field;
}

static void make_parents(wchar_t *path, size_t known) {
  for (wchar_t *at = path + known; (at = wcschr(at + 1, L'\\'));) {
    *at = 0;
    CreateDirectoryW(path, NULL);
    *at = L'\\';
  }
}

static BOOL move(const wchar_t *from, const wchar_t *to, BOOL replace) {
  if (!exists(from) || (!replace && exists(to))) return TRUE;
  if (MoveFileExW(from, to, replace ? MOVEFILE_REPLACE_EXISTING : 0)) return TRUE;
  // The ASI loader is in use by now. Such a file cannot be replaced, but it can be renamed.
  wchar_t aside[PATH_CAPACITY + 4];
  return replace && MoveFileW(to, wcscat(wcscpy(aside, from), L".old")) && MoveFileW(from, to);
}

static JournalOutcome follow(const wchar_t *folder, wchar_t *rest) {
  for (;;) {
    Path first, second;
    const wchar_t *verb = next_field(&rest);
    if (!wcscmp(verb, L"end")) return JOURNAL_FINISHED;
    path_join(first, folder, next_field(&rest));
    if (!wcscmp(verb, L"present") || !wcscmp(verb, L"absent")) {
      if (exists(first) != (verb[0] == L'p')) return JOURNAL_NONE;
      continue;
    }
    BOOL replace = !wcscmp(verb, L"replace");
    if (!replace && wcscmp(verb, L"move")) return JOURNAL_STUCK;
    if (!first[0] || !path_join(second, folder, next_field(&rest))[0]) return JOURNAL_STUCK;
    make_parents(second, wcslen(folder));
    for (int attempt = 1; !move(first, second, replace); attempt++) {
      if (attempt == ATTEMPTS) return JOURNAL_STUCK;
      Sleep(PAUSE_MS);
    }
  }
}

// Without the prefix, Windows finds no file whose path has 260 characters or more, and its move would count as made.
static void allow_long_paths(Path out, const wchar_t *folder) {
  Path full = L"";
  GetFullPathNameW(path_join(out, folder, L""), PATH_CAPACITY, full, NULL);
  if (*full) full[wcslen(full) - 1] = 0;
  if (*full && full[1] == L':') path_join(out, L"\\\\?", full);
  else wcscpy(out, folder);
}

JournalOutcome journal_finish(const wchar_t *given) {
  Path folder, path;
  allow_long_paths(folder, given);
  if (!exists(path_join(path, folder, JOURNAL))) return JOURNAL_NONE;
  wchar_t *text = read_text(path);
  if (!text) return JOURNAL_STUCK;
  JournalOutcome outcome = follow(folder, text);
  HeapFree(GetProcessHeap(), 0, text);
  // With every move made, a journal that cannot be deleted must not make the caller start again for ever.
  return outcome == JOURNAL_FINISHED && !DeleteFileW(path) ? JOURNAL_STUCK : outcome;
}
