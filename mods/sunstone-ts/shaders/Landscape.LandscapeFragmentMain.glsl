#version 120
#include "lib/land.h"

void main() {
  gl_FragColor = shadeLand(gl_Color.rgb);
}
