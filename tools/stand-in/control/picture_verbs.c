#include "app/window.h"
#include "control/control.h"
#include "control/link.h"
#include "control/png.h"

static const char *const minimised = "There is no picture while the game is minimised. Restore it first.";

VERB("pixel", give_pixel) {
  if (IsIconic(window)) return refuse(minimised);
  int x, y;
  char extra;
  SIZE size = window_size();
  if (sscanf(request->text, "%9d %9d %c", &x, &y, &extra) != 2 || x < 0 || y < 0 || x >= size.cx || y >= size.cy)
    return refuse("Give an x and a y within the window, such as: pixel 640 360");
  u8 rgb[3];
  window_read(x, y, 1, 1, rgb);
  answer("[%d,%d,%d]", rgb[0], rgb[1], rgb[2]);
}

VERB("screenshot", save_screenshot) {
  if (IsIconic(window)) return refuse(minimised);
  wchar_t path[LONGEST_LINE];
  MultiByteToWideChar(CP_UTF8, 0, request->text, -1, path, COUNT(path));
  FILE *file = _wfopen(path, L"wb");
  if (!file) return refuse("Give the path of a file that can be written, such as: screenshot frame.png");
  SIZE size = window_size();
  u8 *rgb = malloc(size.cx * size.cy * 3);
  window_read(0, 0, size.cx, size.cy, rgb);
  png_write(file, rgb, size.cx, size.cy);
  free(rgb);
  bool failed = ferror(file);
  if (fclose(file) || failed) return refuse("The screenshot could not be written in full.");
  answer("%s", json_string(request->text));
}
