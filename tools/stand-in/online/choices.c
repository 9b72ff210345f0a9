#include "online/choices.h"
#include "services/log.h"

typedef struct {
  u8 unknown[0x14];
  const char *name;
} Scheme;

void engine_adopt_level(const char *const *table, u32 code);
const char *engine_scheme_name(const Scheme *const *entries, int count, int code);
const char *engine_find_level(const char *const *table, u32 code);

enum { LEVEL_COUNT = 3, SCHEME_COUNT = 3 };

const char level_variable_name[] = "WXD.Level.Current";
static const char *const levels[LEVEL_COUNT] = {"Spice Island", "Long Dune", "Salt Flats"};

// What lies past the list is null, so that reading it fails every time.
static const Scheme *const schemes[256] = {
    &(const Scheme){.name = "Standard"},
    &(const Scheme){.name = "Beginner"},
    &(const Scheme){.name = "Professional"},
};

const char *level_name = "Spice Island", *scheme_name = "Standard";

SITE_BODY const char *find_level_body(const char *const *table, u32 code) {
  return code - 1 < LEVEL_COUNT ? table[code - 1] : NULL;
}

SITE_BODY void set_string_body(const char **variable, const char *value) {
  log_line("%s is now %s", *variable, value);
  level_name = value;
}

// The caller leaves the three arguments for this to pop.
SITE_BODY void __stdcall assertion_failed(const char *file, int line, const char *text) __asm__("_assertion_failed_body");
void __stdcall assertion_failed(const char *file, int line, const char *text) {
  log_line("Assertion failed in %s, line %d: %s", file, line, text);
}

void choices_make(int level_code, int scheme_code) {
  level_name = engine_find_level(levels, level_code) ?: "A map of the host's own";
  scheme_name = scheme_code >= 1 && scheme_code <= SCHEME_COUNT ? schemes[scheme_code - 1]->name : "A style of the host's own";
}

void choices_adopt(int level_code, int scheme_code) {
  engine_adopt_level(levels, level_code);
  scheme_name = engine_scheme_name(schemes, SCHEME_COUNT, scheme_code);
}
