// The lobby's map and game style, which travel as codes into each machine's own lists.
#pragma once

extern const char *level_name, *scheme_name;

// A host may own a map or a style that the others lack.
void choices_make(int level_code, int scheme_code);

// The game's bugs: an unknown map is followed as a null pointer, and an unknown style is read past the list's end.
void choices_adopt(int level_code, int scheme_code);
