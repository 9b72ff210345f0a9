#include "metadata.h"
#include <stdlib.h>
#include <string.h>
#include "steam_api.h"

const char *metadata_get(const Entry *entry, const char *key) {
  while (entry && _stricmp(entry->key, key) != 0) entry = entry->next;
  return entry ? entry->value : "";
}

const Entry *metadata_at(const Entry *entry, int index) {
  while (entry && index-- != 0) entry = entry->next;
  return entry;
}

static bool fits(const Entry *entry, const char *key, const char *value) {
  size_t total = strlen(key) + strlen(value) + 2;
  for (; entry; entry = entry->next) {
    if (_stricmp(entry->key, key) != 0) total += strlen(entry->key) + strlen(entry->value) + 2;
  }
  return *key && strlen(key) <= MAX_KEY_LENGTH && (!*value || total <= MAX_METADATA);
}

static void remove_entry(Entry **place) {
  Entry *entry = *place;
  *place = entry->next;
  free(entry->key);
  free(entry->value);
  free(entry);
}

bool metadata_set(Entry **place, const char *key, const char *value) {
  if (!fits(*place, key, value)) return false;
  while (*place && _stricmp((*place)->key, key) != 0) place = &(*place)->next;
  Entry fresh = {.key = _strdup(key), .value = _strdup(value)};
  if (*place) remove_entry(place);
  fresh.next = *place;
  *place = memcpy(malloc(sizeof fresh), &fresh, sizeof fresh);
  if (!*fresh.value) remove_entry(place);
  return true;
}

void metadata_clear(Entry **entries) {
  while (*entries) remove_entry(entries);
}
