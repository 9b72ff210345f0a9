#include "services/log.h"
#include <stdarg.h>
#include "app/paths.h"
#include "app/stats.h"

void engine_online_log(void *object, const char *tag, int level, const char *format, va_list arguments);

static FILE *file;

void log_open(void) {
  char computer[MAX_COMPUTERNAME_LENGTH + 1] = "", name[64];
  GetComputerNameA(computer, &(DWORD){sizeof computer});
  snprintf(name, sizeof name, "XOM0-%s.log", computer);
  file = open_game_file(name, L"wb");
}

SITE_BODY void log_sink_body(const char *fragment) {
  if (!file || !fragment) return;
  fputs(fragment, file);
  if (strchr(fragment, '\n')) fflush(file);
}

void log_begin(void) {
  char prefix[16];
  snprintf(prefix, sizeof prefix, "%7u | ", stats.frame);
  engine_log_sink(prefix);
  engine_log_sink("+ ");
}

void log_end(void) {
  engine_log_sink(NULL);  // The real game passes null at times.
  engine_log_sink("\r\n");
}

void log_line(const char *format, ...) {
  char text[256];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(text, sizeof text, format, arguments);
  va_end(arguments);
  log_begin();
  engine_log_sink(text);
  log_end();
}

SITE_BODY void online_log_body(void) {}

void online_log(void *object, const char *tag, int level, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  engine_online_log(object, tag, level, format, arguments);
  va_end(arguments);
}
