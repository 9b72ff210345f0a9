#include "app/switches.h"
#include <assert.h>

static struct {
  const char *name;
  void (*take)(const char *value);
} switches[64];
static int switch_count;

void switch_add(const char *name, void (*take)(const char *value)) {
  assert(switch_count < COUNT(switches));
  switches[switch_count].name = name;
  switches[switch_count++].take = take;
}

static void take_switch(const char *text) {
  size_t length = strcspn(text, ":");
  for (int i = 0; i < switch_count; i++)
    if (strlen(switches[i].name) == length && !_strnicmp(text, switches[i].name, length))
      switches[i].take(text[length] ? text + length + 1 : "");
}

void switches_parse(void) {
  for (int i = 1; i < __argc; i++)
    if (__argv[i][0] == '/') take_switch(__argv[i] + 1);
}
