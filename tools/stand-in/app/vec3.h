#pragma once
#include <math.h>

#define PI 3.14159265f

typedef struct {
  float x, y, z;
} Vec3;

static inline Vec3 vec3_add(Vec3 a, Vec3 b) { return (Vec3){a.x + b.x, a.y + b.y, a.z + b.z}; }
static inline Vec3 vec3_sub(Vec3 a, Vec3 b) { return (Vec3){a.x - b.x, a.y - b.y, a.z - b.z}; }
static inline Vec3 vec3_scale(Vec3 v, float k) { return (Vec3){v.x * k, v.y * k, v.z * k}; }
static inline float vec3_dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static inline Vec3 vec3_cross(Vec3 a, Vec3 b) {
  return (Vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
static inline float vec3_length(Vec3 v) { return sqrtf(vec3_dot(v, v)); }
static inline float vec3_distance(Vec3 a, Vec3 b) { return vec3_length(vec3_sub(a, b)); }
static inline Vec3 vec3_unit(Vec3 v) { return vec3_scale(v, 1 / (vec3_length(v) + 1e-6f)); }
static inline Vec3 vec3_mix(Vec3 a, Vec3 b, float t) { return vec3_add(a, vec3_scale(vec3_sub(b, a), t)); }

// The match counts in units of its own. Whatever Melange can see of it is in the real game's.
#define GAME_UNITS 15.0f
static inline Vec3 to_game_units(Vec3 v) { return vec3_scale(v, GAME_UNITS); }
static inline Vec3 from_game_units(Vec3 v) { return vec3_scale(v, 1 / GAME_UNITS); }

// +Y is up, and yaw 0 faces +Z.
static inline Vec3 vec3_facing(float yaw, float pitch) {
  return (Vec3){sinf(yaw) * cosf(pitch), sinf(pitch), cosf(yaw) * cosf(pitch)};
}

static inline float clamp(float value, float low, float high) {
  return value < low ? low : value > high ? high : value;
}

// 0 up to `from`, 1 from `to` on, and a smooth curve between.
static inline float ramp(float from, float to, float value) {
  float t = clamp((value - from) / (to - from), 0, 1);
  return t * t * (3 - 2 * t);
}
