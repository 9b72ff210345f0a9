#include "online/screen.h"
#include "draw/paint.h"
#include "online/choices.h"
#include "online/lobby.h"
#include "online/options.h"
#include "online/outcome.h"
#include "online/players.h"
#include "online/states.h"

enum { MIDDLE = 950, WIDTH = 580, LEFT_EDGE = MIDDLE - WIDTH / 2 + 30, RIGHT_EDGE = MIDDLE + WIDTH / 2 - 30 };

static void draw_key(float y, const char *key, const char *action) {
  text_draw(MIDDLE - 190, y, 3, LEFT, GOLD, "%s", key);
  text_draw(MIDDLE - 70, y, 3, LEFT, WHITE, "%s", action);
}

static void draw_seat(int seat) {
  float y = 150 + seat * 42;
  box_draw(LEFT_EDGE - 10, y - 7, WIDTH - 40, 35, WHITE, 0.08f);
  if (seat >= net_service->players->count) return text_draw(LEFT_EDGE, y + 4, 2, LEFT, HAZE, "Open seat");
  const Player *player = net_service->players->items[seat];
  text_draw(LEFT_EDGE, y, 3, LEFT, team_colours[seat], "%s%s", player_name(player), player->is_local ? " - you" : "");
  if (player->number == net_service->session->host) text_draw(RIGHT_EDGE - 140, y + 4, 2, RIGHT, GOLD, "Host");
  text_draw(RIGHT_EDGE, y + 4, 2, RIGHT, WHITE, !in_lobby() ? "Loading" : player->ready ? "Ready" : "Not ready");
}

static void draw_lobby(void) {
  panel_draw(MIDDLE - WIDTH / 2, 60, WIDTH, 330);
  text_draw(MIDDLE, 82, 6, CENTRE, GOLD, "Lobby");
  for (int seat = 0; seat < MAX_PLAYERS; seat++) draw_seat(seat);
  text_draw(LEFT_EDGE, 328, 2, LEFT, WHITE, "Map:   %.40s", menu_level_title() ?: level_name);
  text_draw(LEFT_EDGE, 356, 2, LEFT, WHITE, "Style: %s", scheme_name);
  panel_draw(MIDDLE - 220, 540, 440, 116);
  if (net_service->session->host == options.player) draw_key(564, "Enter", "Start a match");
  else text_draw(MIDDLE - 190, 564, 3, LEFT, WHITE, "Waiting for the host");
  draw_key(610, "Esc", "Leave the lobby");
}

static void draw_news(const char *headline, const char *detail) {
  panel_draw(MIDDLE - WIDTH / 2, 60, WIDTH, 130);
  text_draw(MIDDLE, 88, 4, CENTRE, GOLD, "%s", headline);
  text_draw(MIDDLE, 146, 2, CENTRE, WHITE, "%s", detail);
}

void online_draw_screen(void) {
  if (net_service && net_service->players->count > 0) return draw_lobby();
  if (net_service || outcome.kind == OUTCOME_PLAYING) return draw_news("Online", "Looking for a lobby...");
  if (outcome.kind == OUTCOME_LEFT) draw_news("Online", "You have left the lobby.");
  else draw_news("Disconnected", "This session is no longer available.");
  panel_draw(MIDDLE - 220, 540, 440, 70);
  draw_key(564, "Enter", "Go online again");
}
