// Methods that the simulation lacks. Each fails, and pops as many stack words as the real one.
#pragma once

#define REFUSAL(name, ...) \
  static inline int __thiscall name(__attribute__((unused)) void *self, ##__VA_ARGS__) { return 0; }
#define WORD_(n) __attribute__((unused)) int word##n

REFUSAL(refuse_0)
REFUSAL(refuse_1, WORD_(1))
REFUSAL(refuse_2, WORD_(1), WORD_(2))
REFUSAL(refuse_3, WORD_(1), WORD_(2), WORD_(3))
REFUSAL(refuse_4, WORD_(1), WORD_(2), WORD_(3), WORD_(4))
REFUSAL(refuse_5, WORD_(1), WORD_(2), WORD_(3), WORD_(4), WORD_(5))
REFUSAL(refuse_6, WORD_(1), WORD_(2), WORD_(3), WORD_(4), WORD_(5), WORD_(6))
REFUSAL(refuse_7, WORD_(1), WORD_(2), WORD_(3), WORD_(4), WORD_(5), WORD_(6), WORD_(7))
