// What every file of the stand-in uses.
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

typedef uint8_t u8;
typedef uint16_t u16;
typedef uint32_t u32;

#define COUNT(array) ((int)(sizeof(array) / sizeof(array)[0]))
#define PRINTF_LIKE(text, first) __attribute__((format(gnu_printf, text, first)))

// The C half of a site. Call the site, never its body, or hooks would be passed by.
#define SITE_BODY __attribute__((used))

// Pins a field to its offset in the real game.
#define FIELD_AT(type, field, offset) _Static_assert(offsetof(type, field) == (offset), #type "." #field)

// Runs before WinMain, which lets a file add itself to a list that another file keeps.
#define AT_LOAD(name) __attribute__((constructor)) static void at_load_##name(void)
