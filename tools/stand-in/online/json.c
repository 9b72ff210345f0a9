#include "online/json.h"

static char *json;
static size_t length;

void json_add(const char *format, ...) {
  char *piece;
  va_list arguments;
  va_start(arguments, format);
  int size = __mingw_vasprintf(&piece, format, arguments);
  va_end(arguments);
  json = realloc(json, length + size + 1);
  strcpy(json + length, piece);
  length += size;
  free(piece);
}

void json_next(void) {
  if (!strchr("[{", json[length - 1])) json_add(",");
}

void json_member(const char *key, const char *text) {
  json_next();
  json_add("%s:", json_string(key));
  json_add("%s", json_string(text));
}

void json_answer(void) {
  answer("%s", json);
  length = 0;
}
