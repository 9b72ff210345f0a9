#include "text.h"
#include <stdio.h>
#include "shared.h"

static void add_list(Text *text, const char *format, va_list arguments) {
  size_t room = sizeof text->bytes - 1 - text->length;
  int added = _vsnprintf(text->bytes + text->length, room, format, arguments);
  if (added > 0) text->length += added;
  text->bytes[text->length] = 0;
}

void text_add(Text *text, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  add_list(text, format, arguments);
  va_end(arguments);
}

void text_add_wide(Text *text, const wchar_t *wide) {
  int room = sizeof text->bytes - 1 - text->length;
  if (room) text->length += WideCharToMultiByte(CP_UTF8, 0, wide, wcslen(wide), text->bytes + text->length, room, NULL, NULL);
  text->bytes[text->length] = 0;
}

void append_to_file(const wchar_t *path, const char *bytes, DWORD length) {
  HANDLE file = CreateFileW(path, FILE_APPEND_DATA | SYNCHRONIZE, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                            NULL, OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, NULL);
  if (file == INVALID_HANDLE_VALUE) return;
  WriteFile(file, bytes, length, &length, NULL);
  CloseHandle(file);
}

void text_log(const char *level, const Text *text) {
  static Text record;
  SYSTEMTIME now;
  GetLocalTime(&now);
  record.length = 0;
  text_add(&record, "%04u-%02u-%02u %02u:%02u:%02u.%03u %s [diagnostics] ", now.wYear, now.wMonth, now.wDay, now.wHour,
           now.wMinute, now.wSecond, now.wMilliseconds, level);
  for (const char *line = text->bytes; *line;) {
    int length = strcspn(line, "\n");
    text_add(&record, "%s%.*s\n", line == text->bytes ? "" : "    | ", length, line);
    line += length + (line[length] != 0);
  }
  append_to_file(host->log_file, record.bytes, record.length);
}

void text_log_line(const char *level, const char *format, ...) {
  static Text line;
  line.length = 0;
  va_list arguments;
  va_start(arguments, format);
  add_list(&line, format, arguments);
  va_end(arguments);
  text_log(level, &line);
}
