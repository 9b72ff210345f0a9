#pragma once
#include "app/base.h"
#include "app/vec3.h"

typedef struct {
  Vec3 eye, right, up, forward;
} Camera;

extern Camera camera;

void camera_look(Vec3 eye, Vec3 target);
void camera_follow_match(void);
// As in the real game, all of a frame is drawn from what the renderer's camera holds when the frame begins.
void camera_adopt(const float inverse_view[16]);

bool camera_sees(Vec3 point);

// Where a point is in the window. False if it is behind the camera.
bool camera_project(Vec3 point, float *x, float *y);
