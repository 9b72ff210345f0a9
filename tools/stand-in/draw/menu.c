// The menu is a still picture, so that two frames or two runs can be compared pixel by pixel.
#include "content/banks.h"
#include "content/styles.h"
#include "draw/camera.h"
#include "draw/paint.h"
#include "maps/frontend.h"
#include "maps/registry.h"
#include "match/land.h"
#include "weapons/properties.h"

enum { MENU_SEED = 5 };

static Worm posed_worm(int team, float x, float z, float yaw) {
  return (Worm){.team = team, .position = {x, land_height(x, z), z}, .yaw = yaw, .pitch = 0.5f, .alive = true};
}

World menu_world(void) {
  static u32 revision = UINT32_MAX;
  if (revision != land.revision) land_generate(MENU_SEED);
  revision = land.revision;

  static Worm worms[3];
  worms[0] = posed_worm(0, 14, 16, -0.1f);
  worms[1] = posed_worm(1, 17.5f, 13.5f, -0.4f);
  worms[2] = posed_worm(2, 11.5f, 13, 1.3f);
  Vec3 subject = worms[0].position;
  camera_look(vec3_add(subject, (Vec3){6, 4.2f, 10}), vec3_add(subject, (Vec3){3.2f, 2.4f, -2}));
  return (World){.worms = worms, .active = worms, .worm_count = COUNT(worms), .armed = true, .weapon = weapon_named("kWeaponBazooka")};
}

const char *menu_level_title(void) {
  const LevelDetails *details = registry_find(frontend_chosen());
  return details ? text_of(details->title_key) : NULL;
}

void menu_draw_hud(void) {
  const float middle = 950;
  panel_draw(middle - 290, 60, 580, 164);
  text_draw(middle, 84, 11, CENTRE, GOLD, "Stand-in");
  text_draw(middle, 182, 3, CENTRE, WHITE, "A practice game for Melange");
  if (menu_level_title()) {
    panel_draw(middle - 220, 364, 440, 36);
    text_draw(middle - 190, 375, 2, LEFT, GOLD, "Map");
    text_draw(middle - 140, 375, 2, LEFT, WHITE, "%.28s", menu_level_title());
  }
  styles_draw(middle - 220, 408, 440);
  panel_draw(middle - 220, 540, 440, 116);
  text_draw(middle - 190, 564, 3, LEFT, GOLD, "Enter");
  text_draw(middle - 70, 564, 3, LEFT, WHITE, "Watch a match");
  text_draw(middle - 190, 610, 3, LEFT, GOLD, "Esc");
  text_draw(middle - 70, 610, 3, LEFT, WHITE, "Back to menu");
}
