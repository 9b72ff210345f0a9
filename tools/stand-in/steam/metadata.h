// The keys and values of a lobby or of one member. Keys ignore letter case.
#pragma once
#include <stdbool.h>

typedef struct Entry {
  struct Entry *next;
  char *key, *value;
} Entry;

/** "" for a key that is not set. */
const char *metadata_get(const Entry *entries, const char *key);
const Entry *metadata_at(const Entry *entries, int index);
/** An empty value deletes the key. False, with nothing changed, past Steam's limits. */
bool metadata_set(Entry **entries, const char *key, const char *value);
void metadata_clear(Entry **entries);
