#version 120
#include "lib/land.h"

void main() {
  gl_FragColor = shadeLand(vec3(1.0));
}
