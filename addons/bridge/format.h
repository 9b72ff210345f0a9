#pragma once
#include <cstddef>

// Expands a printf format that the game was given. Where that would fault or write (%n), it copies the format.
void format_text(char *text, size_t capacity, const char *format, char *arguments);
