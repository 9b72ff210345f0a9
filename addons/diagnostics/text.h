// Text for Melange.log, built without the heap, which a crash may have damaged or left locked.
#pragma once
#include <windows.h>

// What does not fit is left out.
typedef struct {
  size_t length;
  char bytes[12 << 10];
} Text;

__attribute__((format(ms_printf, 2, 3))) void text_add(Text *text, const char *format, ...);
void text_add_wide(Text *text, const wchar_t *wide);

// Appends one record to Melange.log. Each line after the first is indented, as JavaScript does with a stack.
// Like `text_log_line`, it is for the reporter's thread.
void text_log(const char *level, const Text *text);
__attribute__((format(ms_printf, 2, 3))) void text_log_line(const char *level, const char *format, ...);
void append_to_file(const wchar_t *path, const char *bytes, DWORD length);
