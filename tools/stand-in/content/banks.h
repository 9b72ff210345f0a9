// The resources that come from data banks: the lists of game styles and weapon presets, and their texts.
#pragma once
#include "content/xom.h"

// The entries of each list. Any may be null, or of another class.
XomValue bank_styles(void);
XomValue bank_presets(void);

// What the menus show for a key: its text, or else the key.
const char *text_of(const char *key);
