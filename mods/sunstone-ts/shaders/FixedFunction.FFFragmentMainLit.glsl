#version 120
#include "lib/model.h"

void main() {
  gl_FragColor = shadeModel(vec4(1.0));
}
