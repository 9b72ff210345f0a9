#include "weapons/search_paths.h"
#include "app/paths.h"
#include "app/stages.h"
#include "services/log.h"
#include "services/objects.h"
#include "weapons/xstring.h"

static XString folders[256];
static int count;

static void __stdcall add_search_path(Application *self, XString *folder) {
  (void)self;
  log_line("Added the search path %s", *folder);
  if (count < COUNT(folders)) folders[count++] = xstring_share(*folder);
}

bool find_on_search_path(const char *name, char path[MAX_PATH]) {
  for (int i = count; i-- > 0;) {
    FILE *file = snprintf(path, MAX_PATH, "%s/%s", folders[i], name) < MAX_PATH ? open_game_file(path, L"rb") : NULL;
    if (file) return fclose(file), true;
  }
  return false;
}

FILE *open_on_search_path(const char *name) {
  char path[MAX_PATH];
  return find_on_search_path(name, path) ? open_game_file(path, L"rb") : NULL;
}

const char *last_search_path(void) { return count > 0 ? folders[count - 1] : NULL; }

static void give_application_its_methods(void) {
  static const void *const methods[] = {[3] = add_search_path};
  *(const void **)application = methods;
}
AT_STAGE(STAGE_START, give_application_its_methods)
