#include "content/styles.h"
#include "content/banks.h"
#include "control/control.h"
#include "draw/paint.h"

enum { MOST_LISTED = 128, ROWS = 4, ROW_HEIGHT = 22, NONE = -1 };

// By its key, since a bank may replace the list at any time.
static char chosen_key[128];

typedef struct {
  const XomObject *styles[MOST_LISTED];
  int count, chosen;
} Listed;

static const char *key_of(const XomObject *style) { return style->fields[STYLE_NAME].text; }

static Listed list_styles(void) {
  Listed listed = {.chosen = NONE};
  XomValue all = bank_styles();
  for (u32 i = 0; i < all.count && listed.count < MOST_LISTED; i++) {
    const XomObject *style = all.items[i].object;
    if (!style || style->class != STYLE || !strcmp(style->fields[STYLE_LOCK].text, "Lock.AllwaysLocked")) continue;
    if (!strcmp(key_of(style), chosen_key)) listed.chosen = listed.count;
    listed.styles[listed.count++] = style;
  }
  return listed;
}

static void choose(const char *key) { snprintf(chosen_key, sizeof chosen_key, "%s", key); }

void styles_step(int direction) {
  Listed listed = list_styles();
  int places = listed.count + 1, next = (listed.chosen + 1 + direction + places) % places - 1;
  choose(next == NONE ? "" : key_of(listed.styles[next]));
}

void styles_apply(MatchSetup *setup) {
  Listed listed = list_styles();
  if (listed.chosen == NONE) return;
  const XomValue *rules = listed.styles[listed.chosen]->fields;
  snprintf(setup->style, sizeof setup->style, "%.79s", chosen_key);
  setup->worm_health = min(rules[STYLE_WORM_HEALTH].integer, UINT16_MAX);
  setup->turn_ticks = rules[STYLE_TURN_TIME].integer / TICK_MS;
}

void styles_draw(float left, float top, float width) {
  Listed listed = list_styles();
  panel_draw(left, top, width, 36 + ROWS * ROW_HEIGHT);
  text_draw(left + 30, top + 10, 2, LEFT, GOLD, "Up/Down");
  if (listed.chosen == NONE) text_draw(left + 150, top + 10, 2, LEFT, WHITE, "%d game styles", listed.count);
  else text_draw(left + 150, top + 10, 2, LEFT, WHITE, "Game style %d of %d", listed.chosen + 1, listed.count);
  int first = max(0, listed.chosen - ROWS + 1);
  for (int i = first; i < min(listed.count, first + ROWS); i++) {
    float y = top + 36 + (i - first) * ROW_HEIGHT;
    if (i == listed.chosen) box_draw(left + 22, y - 4, width - 44, ROW_HEIGHT, GOLD, 0.25f);
    text_draw(left + 30, y, 2, LEFT, i == listed.chosen ? GOLD : WHITE, "%.24s", text_of(key_of(listed.styles[i])));
  }
}

static char *print_names(char *end, bool first, const char *key) {
  end += sprintf(end, "%s{\"key\":%.160s,", first ? "" : ",", json_string(key));
  return end + sprintf(end, "\"title\":%.160s,", json_string(text_of(key)));
}

static int ammo_of(const XomObject *style, int weapon) {
  const XomObject *settings = style->fields[weapon].object;
  return settings ? settings->fields[SETTINGS_AMMO].integer : 0;
}

static char json[MOST_LISTED * 512];

VERB("styles", tell_styles) {
  if (*request->text) {
    bool none = !_stricmp(request->text, "none");
    choose(none ? "" : request->text);
    if (!none && list_styles().chosen == NONE) return refuse("The menu has no style with that key, so none is chosen.");
  }
  Listed listed = list_styles();
  char *end = json;
  *end = 0;
  for (int i = 0; i < listed.count; i++) {
    const XomObject *style = listed.styles[i];
    end = print_names(end, i == 0, key_of(style));
    end += sprintf(end, "\"chosen\":%s,\"bazookas\":%d,\"grenades\":%d}", i == listed.chosen ? "true" : "false",
                   ammo_of(style, STYLE_BAZOOKA), ammo_of(style, STYLE_GRENADE));
  }
  answer("[%s]", json);
}

VERB("presets", tell_presets) {
  XomValue all = bank_presets();
  char *end = json;
  *end = 0;
  for (u32 i = 0; i < min(all.count, MOST_LISTED); i++) {
    const XomObject *preset = all.items[i].object;
    const XomObject *weapon = preset && preset->class == PRESET ? preset->fields[PRESET_MAIN].object : NULL;
    if (!weapon || weapon->class != PRESET_WEAPON) continue;
    end = print_names(end, end == json, weapon->fields[WEAPON_NAME].text);
    end += sprintf(end, "\"stock\":%s,\"damage\":%.9g}", preset->fields[PRESET_STOCK].integer ? "true" : "false",
                   weapon->fields[WEAPON_WORM_DAMAGE].real);
  }
  answer("[%s]", json);
}
