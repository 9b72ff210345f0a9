// Node sees the process's environment less every variable that would configure it, plus our own.
// The game's environment itself is never changed.
#pragma once
#include "image.h"

extern const ImportPatch node_environment_patches[];
