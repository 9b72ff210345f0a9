#include "content/banks.h"
#include "draw/camera.h"
#include "draw/paint.h"
#include "weapons/icons.h"

enum { MODS_WIDTH = 420, MODS_HEIGHT = 260, MARGIN = 24, BOTTOM = SCREEN_HEIGHT - MARGIN, MIDDLE = SCREEN_WIDTH / 2 };

static void draw_bar(float x, float y, float width, float share, Vec3 colour) {
  box_draw(x, y, width, 14, WHITE, 0.16f);
  box_draw(x, y, width * share, 14, colour, 1);
}

// The mods' corner, and the labels drawn so far in this frame.
static RECT taken[1 + MAX_WORMS] = {{0, 0, MODS_WIDTH, MODS_HEIGHT}};
static int taken_count;

static bool take_space(RECT wanted) {
  for (int i = 0; i < taken_count; i++)
    if (IntersectRect(&(RECT){0}, &taken[i], &wanted)) return false;
  taken[taken_count++] = wanted;
  return true;
}

static void draw_label(const Worm *worm) {
  float x, y;
  Vec3 above = vec3_add(worm->position, (Vec3){0, 2.5f, 0});
  if (!worm->alive || !camera_sees(above) || !camera_project(above, &x, &y)) return;
  bool speaks = worm == match.active && match.phase == PHASE_AIM && match.taunt[0];
  float width = text_width(speaks ? match.taunt : worm->name, 2) + 12, top = y - 42;
  if (!take_space((RECT){x - width / 2, top, x + width / 2, y})) return;
  panel_draw(x - width / 2, top, width, 42);
  text_draw(x, top + 5, 2, CENTRE, speaks ? GOLD : team_colours[worm->team], "%s", speaks ? match.taunt : worm->name);
  text_draw(x, top + 23, 2, CENTRE, WHITE, "%d", worm->health);
}

static void draw_teams(void) {
  int height = match.setup.team_count * 24 + 14;
  panel_draw(MIDDLE - 220, BOTTOM - height, 440, height);
  for (int team = 0; team < match.setup.team_count; team++) {
    float y = BOTTOM - height + 12 + team * 24, share = (float)team_health(team) / (WORMS_PER_TEAM * match.setup.worm_health);
    text_draw(MIDDLE - 56, y, 2, RIGHT, team_colours[team], "%.12s", match.setup.teams[team].name);
    draw_bar(MIDDLE - 44, y, 250, share, team_colours[team]);
  }
}

static void draw_timer(void) {
  static int aim_ticks;
  if (match.phase != PHASE_SETTLE) aim_ticks = match.phase == PHASE_AIM ? match.phase_ticks : 0;
  int ticks_left = match.setup.turn_ticks - aim_ticks;
  panel_draw(MARGIN, BOTTOM - 86, 116, 86);
  text_draw(MARGIN + 58, BOTTOM - 74, 6, CENTRE, WHITE, "%d", (ticks_left * TICK_MS + 999) / 1000);
  text_draw(MARGIN + 58, BOTTOM - 22, 2, CENTRE, team_colours[match.team], "Turn %d", match.turn);
}

static void draw_weapon(void) {
  float left = SCREEN_WIDTH - MARGIN - 220;
  const char *name = text_of(properties_of(weapon_held())->display_name);
  panel_draw(left - 74, BOTTOM - 66, 294, 66);
  hud_icon_draw(left - 64, BOTTOM - 65, 64);
  text_draw(left + 14, BOTTOM - 55, text_width(name, 3) > 200 ? 2 : 3, LEFT, WHITE, "%.17s", name);
  draw_bar(left + 14, BOTTOM - 25, 192, match.power, vec3_mix(GOLD, team_colours[0], match.power));
}

// An arrow that points as the wind blows on screen.
static void draw_wind(void) {
  float left = SCREEN_WIDTH - MARGIN - 140, length = 10 + 8000 * vec3_length(match.wind);
  panel_draw(left, MARGIN, 140, 60);
  text_draw(left + 14, MARGIN + 23, 2, LEFT, WHITE, "Wind");
  glPushMatrix();
  glTranslatef(left + 102, MARGIN + 30, 0);
  glRotatef(atan2f(-vec3_dot(match.wind, camera.forward), vec3_dot(match.wind, camera.right)) * 180 / PI, 0, 0, 1);
  box_draw(-length, -3, 2 * length - 12, 6, GOLD, 1);
  glBegin(GL_TRIANGLES);
  glVertex2f(length, 0);
  glVertex2f(length - 13, -10);
  glVertex2f(length - 13, 10);
  glEnd();
  glPopMatrix();
}

static void draw_banner(Vec3 colour, const char *team, const char *news) {
  panel_draw(MODS_WIDTH + 10, MARGIN, SCREEN_WIDTH - 2 * (MODS_WIDTH + 10), 76);
  text_draw(MIDDLE, MARGIN + 12, 4, CENTRE, colour, "%.16s", team);
  text_draw(MIDDLE, MARGIN + 50, 2, CENTRE, WHITE, "%s", news);
}

void hud_draw_labels(void) {
  taken_count = 1;
  draw_label(match.active);
  for (const Worm *worm = match.worms; worm < match.worms + match.worm_count; worm++)
    if (worm != match.active) draw_label(worm);
}

void hud_draw(void) {
  draw_teams();
  if (match.phase == PHASE_OVER) {
    if (match.winner == NO_TEAM) draw_banner(WHITE, "A draw", "Nobody is left");
    else draw_banner(team_colours[match.winner], match.setup.teams[match.winner].name, "wins the match!");
    return;
  }
  draw_timer();
  draw_weapon();
  draw_wind();
  if (match.phase == PHASE_INTRO)
    draw_banner(team_colours[match.team], match.setup.teams[match.team].name,
                match.water_level > 0 ? "The water is rising!" : "Get ready");
}
