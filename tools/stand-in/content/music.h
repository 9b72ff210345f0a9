// The sudden-death music, whose bank is open from a match's start to its end. Nothing is played.
#pragma once

void music_open(void);
void music_close(void);
