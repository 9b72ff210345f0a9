#include "control/control.h"
#include <assert.h>
#include "app/stats.h"
#include "app/switches.h"
#include "control/link.h"

// Readers of the engine's state take the game for booting until frame 30 has passed.
enum { READY_FRAME = 32 };

static struct {
  const char *name;
  Verb *run;
} verbs[128];
static int verb_count;

static u16 port;
static bool connected;
static const char *unanswered;
static Request request;

SWITCH(CONTROL) { port = atoi(value); }

void verb_add(const char *name, Verb *run) {
  assert(verb_count < COUNT(verbs));
  verbs[verb_count].name = name;
  verbs[verb_count++].run = run;
}

const char *json_string(const char *text) {
  static char json[6 * LONGEST_LINE + 3];
  char *out = json;
  *out++ = '"';
  for (const u8 *c = (const u8 *)text; *c && out < json + sizeof json - 8; c++)
    out += sprintf(out, *c < ' ' || *c == '"' || *c == '\\' ? "\\u%04x" : "%c", *c);
  strcpy(out, "\"");
  return json;
}

static void reply(const char *outcome, const char *json) {
  char *value = strdup(json), *line;
  __mingw_asprintf(&line, "{\"verb\":%s,%s:%s}\n", json_string(unanswered), outcome, value);
  link_write(line);
  free(line);
  free(value);
  unanswered = NULL;
}

void answer(const char *format, ...) {
  char *result;
  va_list arguments;
  va_start(arguments, format);
  __mingw_vasprintf(&result, format, arguments);
  va_end(arguments);
  reply("\"ok\":true,\"result\"", result);
  free(result);
}

void refuse(const char *reason) { reply("\"ok\":false,\"error\"", json_string(reason)); }

void keep_alive(void) {
  static u32 last_frame, last_time;
  if (stats.frame == last_frame || GetTickCount() - last_time < 1000) return;
  last_frame = stats.frame, last_time = GetTickCount();
  link_write("{\"event\":\"alive\"}\n");
}

static bool take_request(void) {
  char *line = link_read_line();
  if (!line) return false;
  char *rest = line + strcspn(line, " \t");
  if (*rest) *rest++ = 0;
  unanswered = line;
  request = (Request){.text = rest + strspn(rest, " \t"), .frame = stats.frame, .first = true};
  return true;
}

static void run_request(void) {
  for (int i = 0; i < verb_count; i++)
    if (!strcmp(verbs[i].name, unanswered)) return verbs[i].run(&request);
  refuse("The stand-in has no such verb.");
}

void control_serve(void) {
  if (!port || stats.frame < READY_FRAME) return;
  if (!connected) {
    connected = link_connect(port);
    if (!connected) return PostQuitMessage(0);
    link_write("{\"event\":\"ready\"}\n");
  }
  while (unanswered || take_request()) {
    run_request();
    request.first = false;
    if (unanswered) return;
  }
}
