#include "weapons/xstring.h"

enum { HEADER = 6 };

static u16 *references(XString string) { return (u16 *)(string - HEADER); }

XString xstring_new(const char *text) {
  XString string = strcpy((char *)malloc(HEADER + strlen(text) + 1) + HEADER, text);
  *references(string) = 1;
  return string;
}

XString xstring_share(XString string) { return ++*references(string), string; }

void xstring_release(XString string) {
  if (--*references(string) == 0) free(string - HEADER);
}

SITE_BODY XString *__thiscall string_construct_body(XString *self, const char *text) {
  *self = xstring_new(text ?: "");
  return self;
}

SITE_BODY void __thiscall string_destroy_body(XString *self) { xstring_release(*self); }

SITE_BODY void __thiscall string_set_body(XString *self, const char *text) {
  XString old = *self;
  *self = xstring_new(text);
  xstring_release(old);
}
