#version 120
#include "lib/model.h"

void main() {
  gl_FragColor = shadeModel(gl_Color);
}
