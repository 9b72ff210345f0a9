#include "dump.h"
#include <dbghelp.h>
#include "shared.h"
#include <strsafe.h>  // after windows.h

// Given back just before a dump, which needs room itself and is most wanted when there is none.
enum { SPARE_BYTES = 2 << 20 };

static const MINIDUMP_TYPE SMALL = MiniDumpWithIndirectlyReferencedMemory | MiniDumpWithUnloadedModules |
                                   MiniDumpWithThreadInfo | MiniDumpIgnoreInaccessibleMemory;
static const MINIDUMP_TYPE FULL = MiniDumpWithFullMemory | MiniDumpWithFullMemoryInfo | MiniDumpWithUnloadedModules |
                                  MiniDumpWithThreadInfo | MiniDumpIgnoreInaccessibleMemory;

static __typeof__(MiniDumpWriteDump) *write_minidump;
static DWORD load_error;
static void *spare;

static void keep_spare_room(void) { spare = VirtualAlloc(NULL, SPARE_BYTES, MEM_RESERVE, PAGE_NOACCESS); }

void dump_prepare(void) {
  // Not the old copy that a game folder may hold.
  HMODULE library = LoadLibraryExW(L"dbghelp.dll", NULL, LOAD_LIBRARY_SEARCH_SYSTEM32);
  if (library) write_minidump = (void *)GetProcAddress(library, "MiniDumpWriteDump");
  load_error = GetLastError();
  keep_spare_room();
}

static void make_folder_and_parent(const wchar_t *folder) {
  Path parent;
  wcscpy(parent, folder);
  wchar_t *slash = wcsrchr(parent, L'\\');
  if (slash) *slash = 0;
  CreateDirectoryW(parent, NULL);
  CreateDirectoryW(folder, NULL);
}

static void choose_path(Path path, const wchar_t *folder, const Dump *dump) {
  static int serial;  // two reports can fall in one second
  SYSTEMTIME now;
  wchar_t name[96];
  GetLocalTime(&now);
  StringCchPrintfW(name, ARRAYSIZE(name), L"%ls-%04u%02u%02u-%02u%02u%02u-p%lu-%d%ls.dmp", dump->kind, now.wYear,
                   now.wMonth, now.wDay, now.wHour, now.wMinute, now.wSecond, GetCurrentProcessId(), ++serial,
                   shared->full_dumps ? L"-full" : L"");
  path_join(path, folder, name);
}

static BOOL fill(HANDLE file, const Dump *dump) {
  MINIDUMP_EXCEPTION_INFORMATION exception = {dump->thread, dump->exception, FALSE};
  MINIDUMP_USER_STREAM comment = {CommentStreamA, dump->comment->length + 1, (void *)dump->comment->bytes};
  MINIDUMP_USER_STREAM_INFORMATION streams = {1, &comment};
  return write_minidump(GetCurrentProcess(), GetCurrentProcessId(), file, shared->full_dumps ? FULL : SMALL,
                        dump->exception ? &exception : NULL, &streams, NULL);
}

// Under another name until it is whole. Adds to `failures` if it cannot.
static BOOL write_in(const wchar_t *folder, const Dump *dump, Path path, Text *failures) {
  Path unfinished;
  make_folder_and_parent(folder);
  choose_path(path, folder, dump);
  StringCchPrintfW(unfinished, PATH_CAPACITY, L"%ls.tmp", path);
  HANDLE file = CreateFileW(unfinished, GENERIC_READ | GENERIC_WRITE, 0, NULL, CREATE_ALWAYS, FILE_ATTRIBUTE_NORMAL, NULL);
  BOOL opened = file != INVALID_HANDLE_VALUE, filled = opened && fill(file, dump);
  DWORD error = GetLastError();
  if (opened) CloseHandle(file);
  if (filled) {
    // An antivirus may hold a new file. The dump is still good under its first name.
    if (!MoveFileW(unfinished, path)) wcscpy(path, unfinished);
    return TRUE;
  }
  DeleteFileW(unfinished);
  text_add(failures, "\n");
  text_add_wide(failures, folder);
  text_add(failures, opened ? ": MiniDumpWriteDump gave HRESULT %08lx" : ": Win32 error %lu", error);
  return FALSE;
}

void dump_write(const Dump *dump, Path path) {
  static Text line;
  line.length = 0;
  text_add(&line, "minidump: (failed)");
  if (!write_minidump) text_add(&line, "\ndbghelp.dll: Win32 error %lu", load_error);
  if (spare) VirtualFree(spare, 0, MEM_RELEASE);
  BOOL written = FALSE;
  for (size_t index = 0; write_minidump && !written && index < ARRAYSIZE(places.dump_folders); index++)
    written = write_in(places.dump_folders[index], dump, path, &line);
  keep_spare_room();
  if (written) {
    line.length = 0;
    text_add(&line, "minidump: ");
    text_add_wide(&line, path);
  } else {
    path[0] = 0;
  }
  text_log(written ? "INFO" : "ERROR", &line);
}
