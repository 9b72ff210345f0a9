// Where the game and Melange's files are. Nothing depends on the working directory.
#pragma once
#include "../shared/paths.h"

typedef struct {
  Path game;
  Path home;  // holds Melange.ini and the Melange folder
  Path bin;
  Path documents;
} Folders;

extern Folders folders;

void folders_find(HMODULE loader);
