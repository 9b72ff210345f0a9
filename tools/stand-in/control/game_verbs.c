#include "app/scene.h"
#include "app/stats.h"
#include "app/window.h"
#include "control/control.h"
#include "match/match.h"
#include "online/online.h"

static bool parse_count(const char *text, u32 *count) {
  size_t digits = strspn(text, "0123456789");
  return digits > 0 && digits < 10 && !text[digits] && sscanf(text, "%u", count) == 1;
}

// Leaves the verb unanswered, unless no frame is going to come.
static void keep_waiting(void) {
  if (IsIconic(window)) refuse("No frames pass while the game is minimised. Restore it first.");
}

VERB("wait", wait_for_frames) {
  u32 frames;
  if (!parse_count(request->text, &frames)) return refuse("Give a number of frames, such as: wait 60");
  if (stats.frame - request->frame < frames) return keep_waiting();
  answer("%u", stats.frame);
}

VERB("digest", give_digest) {
  u32 tick = match.tick;
  if (*request->text && !parse_count(request->text, &tick))
    return refuse("Give a tick or nothing, such as: digest 500");
  if (!match.running) return refuse("No match is running. Start one with: scene match");
  const Digest *digest = match_digest(tick);
  if (!digest) return keep_waiting();
  answer("{\"tick\":%u,\"turn\":%d,\"hash\":\"%08x\",\"over\":%s}", digest->tick, digest->turn, digest->checksum,
         digest->over ? "true" : "false");
}

VERB("scene", switch_scene) {
  if (*request->text) {
    void (*show)(void) = !_stricmp(request->text, "match")   ? scene_show_match
                         : !_stricmp(request->text, "menu")  ? scene_show_menu
                         : !_stricmp(request->text, "quick") ? scene_show_quick_game
                                                             : NULL;
    if (!show) return refuse("The scenes are menu and match. For a Quick Game: scene quick");
    if (online_is_wanted()) return refuse("Online, the host starts a match with: online.start");
    if (request->first && show == scene_show_quick_game && match.running)
      return refuse("A Quick Game starts from the menu. Go there with: scene menu");
    if (request->first) show();
    // One frame for the scene to be noticed, and one drawn with that known.
    if (stats.frame - request->frame < 2) return keep_waiting();
  }
  answer(match.running ? "\"match\"" : "\"menu\"");
}

VERB("quit", quit) {
  answer("null");
  PostMessageA(window, WM_CLOSE, 0, 0);
}
