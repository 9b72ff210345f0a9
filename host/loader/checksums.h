// Checks the files in Melange\bin against checksums.txt, which the build writes. This finds damage, not tampering.
#pragma once
#include "../shared/paths.h"

// Returns "missing" or "damaged" and the file's path, or NULL when all is well.
// Unless `thorough`, files are read only if a size or date has changed since they last passed.
const wchar_t *checksums_find_problem(Path file, BOOL thorough);
