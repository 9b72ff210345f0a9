// The engine's counted strings. One is a pointer to its characters, with a 16-bit count of references 6 bytes before.
#pragma once
#include "app/base.h"

typedef char *XString;

XString xstring_new(const char *text);
XString xstring_share(XString string);
void xstring_release(XString string);
