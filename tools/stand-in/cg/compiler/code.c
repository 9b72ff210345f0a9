// The recorded instructions. Each result is written once, and sums of constants are worked out on the spot.
#include "cg/compiler/compiler.h"

enum { MAX_INSTRUCTIONS = 8192 };

Instruction code[MAX_INSTRUCTIONS];
int code_length;

Operand whole(int kind, int index, int row) { return (Operand){kind, index, row, {0, 1, 2, 3}, {0}}; }
Operand constant(float value) { return (Operand){CONSTANT, 0, 0, {0, 1, 2, 3}, {value, value, value, value}}; }

Operand swizzled(Operand source, const u8 picks[4]) {
  Operand result = source;
  for (int i = 0; i < 4; i++) {
    if (source.kind == CONSTANT) result.value[i] = source.value[picks[i]];
    else result.swizzle[i] = source.swizzle[picks[i]];
  }
  return result;
}

Operand component(Operand source, int index) { return swizzled(source, (u8[]){index, index, index, index}); }

static bool fold(Op op, float a, float b, bool in_mask, float *result) {
  switch (op) {
    case OP_ADD: *result = a + b; return true;
    case OP_MUL: *result = a * b; return true;
    case OP_MIN: *result = min(a, b); return true;
    case OP_MAX: *result = max(a, b); return true;
    case OP_SLT: *result = a < b; return true;
    case OP_SGE: *result = a >= b; return true;
    case OP_RCP: *result = a ? 1 / a : 1e38f; return true;
    case OP_MERGE: *result = in_mask ? b : a; return true;
    default: return false;
  }
}

Operand emit(Op op, Operand a, Operand b, int extra) {
  Operand folded = constant(0);
  bool known = a.kind == CONSTANT && b.kind == CONSTANT;
  for (int i = 0; i < 4 && known; i++) known = fold(op, a.value[i], b.value[i], extra >> i & 1, &folded.value[i]);
  if (known) return folded;
  if (code_length == MAX_INSTRUCTIONS) fail(next, 6002, "instruction limit exceeded");
  code[code_length] = (Instruction){op, a, b, extra, next - 1, 0};
  return whole(RESULT, code_length++, 0);
}

static void note_read(const Operand *operand, int reader) {
  if (operand->kind == RESULT && !code[operand->index].last_reader) code[operand->index].last_reader = reader;
  if (operand->kind == UNIFORM) compiling->parameters[operand->index].referenced = true;
}

void code_finish(void) {
  for (int i = code_length - 1; i >= 0; i--) {
    if (!is_needed(&code[i])) continue;
    note_read(&code[i].a, i);
    note_read(&code[i].b, i);
  }
  int registers = 0;
  for (CgParameter *each = compiling->parameters; each < compiling->parameters + compiling->parameter_count; each++) {
    if (!each->referenced || !each->rows) continue;
    each->resource = registers;
    registers += each->rows;
  }
}
