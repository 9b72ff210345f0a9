#pragma once
#include "app/base.h"

#define HASH_START 2166136261u

// FNV-1a.
static inline u32 hash_bytes(u32 hash, const void *data, size_t size) {
  for (const u8 *byte = data; size--; byte++) hash = (hash ^ *byte) * 16777619;
  return hash;
}

#define HASH(hash, value) hash_bytes(hash, &(value), sizeof(value))
