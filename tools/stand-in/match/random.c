#include "match/random.h"

static u32 step(u32 *state) { return *state = *state * 0x41c64e6d + 0x3039; }

// Which bits the real integer draws give is unknown, and so is the second generator's step.
SITE_BODY u32 draw_logic_body(void) { return step(&logic_random_state) >> 16; }
SITE_BODY float draw_logic_float_body(void) { return (step(&logic_random_state) & 0xffff) / 65536.0f; }
SITE_BODY u32 draw_second_body(void) { return step(&second_random_state) >> 16; }
SITE_BODY float draw_second_float_body(void) { return (step(&second_random_state) & 0xffff) / 65536.0f; }
SITE_BODY void seed_second_body(u32 seed) { second_random_state = seed; }
