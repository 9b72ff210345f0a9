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

FILE *open_on_search_path(const char *name) {
  FILE *file = NULL;
  for (int i = 0; i < count && !file; i++) {
    char path[MAX_PATH];
    if (snprintf(path, sizeof path, "%s/%s", folders[i], name) < MAX_PATH) file = open_game_file(path, L"rb");
  }
  return file;
}

static void give_application_its_methods(void) {
  static const void *const methods[] = {[3] = add_search_path};
  *(const void **)application = methods;
}
AT_STAGE(STAGE_START, give_application_its_methods)
