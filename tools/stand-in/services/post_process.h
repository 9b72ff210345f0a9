// The renderer's post-process object, of which only the sepia tint is here.
#pragma once
#include "app/vec3.h"

// How strongly the picture is tinted, from 0 to 1, and with what.
float post_process_sepia(Vec3 *colour);

void post_process_create(void);
