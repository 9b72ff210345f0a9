#include "report.h"
#include "folders.h"
#include <strsafe.h>  // after windows.h

enum { SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, LINE_CAPACITY = 2 * PATH_CAPACITY };

TextLog text_log;

static BOOL open_in(const wchar_t *parent) {
  Path previous;
  CreateDirectoryW(path_join(text_log.folder, parent, L"Melange"), NULL);
  path_join(text_log.path, text_log.folder, L"Melange.log");
  MoveFileExW(text_log.path, path_join(previous, text_log.folder, L"Melange.prev.log"), MOVEFILE_REPLACE_EXISTING);
  text_log.handle = CreateFileW(text_log.path, FILE_APPEND_DATA | FILE_READ_ATTRIBUTES | SYNCHRONIZE, SHARE_ALL, NULL,
                                OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, NULL);
  return text_log.handle != INVALID_HANDLE_VALUE;
}

void report_open(void) {
  if (open_in(folders.home) || open_in(folders.documents)) return;
  text_log.folder[0] = text_log.path[0] = 0;
  text_log.handle = CreateFileW(L"NUL", GENERIC_WRITE, SHARE_ALL, NULL, OPEN_EXISTING, 0, NULL);
}

static void log_error(const wchar_t *sentence) {
  static wchar_t line[LINE_CAPACITY];
  static char bytes[3 * LINE_CAPACITY];
  SYSTEMTIME now;
  GetLocalTime(&now);
  StringCchPrintfW(line, LINE_CAPACITY, L"%04u-%02u-%02u %02u:%02u:%02u.%03u ERROR [loader] %ls\n", now.wYear,
                   now.wMonth, now.wDay, now.wHour, now.wMinute, now.wSecond, now.wMilliseconds, sentence);
  DWORD length = WideCharToMultiByte(CP_UTF8, 0, line, wcslen(line), bytes, sizeof bytes, NULL, NULL);
  WriteFile(text_log.handle, bytes, length, &length, NULL);
}

static void in_background(LPTHREAD_START_ROUTINE work, void *argument) {
  HANDLE thread = CreateThread(NULL, 0, work, argument, 0, NULL);
  if (thread) CloseHandle(thread);
}

static DWORD WINAPI show_box(void *sentence) {
  return MessageBoxW(NULL, sentence, L"Melange", MB_OK | MB_ICONWARNING | MB_TOPMOST);
}

void report_failed_start(const wchar_t *sentence) {
  log_error(sentence);
  in_background(show_box, _wcsdup(sentence));
}

static BOOL CALLBACK mark_title(HWND window, LPARAM unused) {
  (void)unused;
  DWORD process;
  wchar_t title[512];
  GetWindowThreadProcessId(window, &process);
  if (process != GetCurrentProcessId() || !IsWindowVisible(window)) return TRUE;
  GetWindowTextW(window, title, ARRAYSIZE(title));
  StringCchCatW(title, ARRAYSIZE(title), L" [Melange has stopped: see Melange.log]");
  SetWindowTextW(window, title);
  return TRUE;
}

// From another thread, so that the window procedure is not re-entered from inside a hook.
static DWORD WINAPI mark_titles(void *unused) {
  (void)unused;
  return EnumWindows(mark_title, 0);
}

void report_stopped(const wchar_t *sentence) {
  log_error(sentence);
  in_background(mark_titles, NULL);
}
