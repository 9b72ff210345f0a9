// The resources that come from data banks: the lists of game styles and weapon presets, and their texts.
#pragma once
#include "content/xom.h"

enum { OVERWRITE = 1 };

int __stdcall engine_load_bank(void *manager, const char *path, u32 section, u32 flags) __asm__("_engine_load_bank");

// Adds the resources of a bank that has been read, if it could be.
void bank_add(const XomObject *bank, u32 section, u32 flags);

// The entries of each list. Any may be null, or of another class.
XomValue bank_styles(void);
XomValue bank_presets(void);

// What the menus show for a key: its text, or else the key.
const char *text_of(const char *key);
void text_set(const char *key, const char *text);
