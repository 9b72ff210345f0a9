#pragma once

// Takes the menu's place online: the lobby, or why the player is in none.
void online_draw_screen(void);
