#pragma once
#include "app/base.h"
#include "app/vec3.h"

typedef struct {
  Vec3 eye, right, up, forward;
} Camera;

extern Camera camera;

void camera_look(Vec3 eye, Vec3 target);
void camera_follow_match(void);

bool camera_sees(Vec3 point);

// Where a point is in the window. False if it is behind the camera.
bool camera_project(Vec3 point, float *x, float *y);
