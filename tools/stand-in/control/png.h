#pragma once
#include "app/base.h"

// Writes RGB rows, given bottom first, without compressing them.
void png_write(FILE *file, const u8 *rgb, int width, int height);
