#version 120
#include "lib/model.h"

uniform sampler2D texture0;

void main() {
  gl_FragColor = shadeModel(texture2D(texture0, gl_TexCoord[0].xy) * gl_Color);
}
