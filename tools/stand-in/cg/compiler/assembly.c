// Writes the code for the profiles arbvp1 and arbfp1.
#include "cg/compiler/compiler.h"

enum { TEMPORARIES = 128 };

static const char *const mnemonics[] = {"ADD", "MUL", "MIN", "MAX", "SLT", "SGE", "DP3", "DP4", "FLR",
                                        "RCP", "RSQ", "POW", "EX2", "LG2", "SIN", "TEX", "TXP"};

static int *register_of;

static void write_place(const char *owner, int semantic) {
  static const char *const names[] = {"color", "position", "normal"};
  if (semantic < SEMANTIC_COLOR) output("%s.texcoord[%d]", owner, semantic);
  else output("%s.%s", owner, names[semantic - SEMANTIC_COLOR]);
}

static void write_operand(const Operand *operand, bool scalar) {
  const float *value = operand->value;
  output(", ");
  switch (operand->kind) {
    case CONSTANT: output("{%.9g, %.9g, %.9g, %.9g}", value[0], value[1], value[2], value[3]); break;
    case RESULT: output("R%d", register_of[operand->index]); break;
    case VARYING: write_place(is_vertex_profile(compiling->profile) ? "vertex" : "fragment", operand->index); break;
    case UNIFORM: output("program.local[%d]", compiling->parameters[operand->index].resource + operand->row); break;
  }
  output(".");
  for (int i = 0; i < (scalar ? 1 : 4); i++) output("%c", "xyzw"[operand->swizzle[i]]);
}

static void write_merge(const Instruction *each, int target) {
  output("MOV R%d", target);
  write_operand(&each->a, false);
  output(";\nMOV R%d.", target);
  for (int i = 0; i < 4; i++)
    if (each->extra >> i & 1) output("%c", "xyzw"[i]);
  write_operand(&each->b, false);
}

static void write_instruction(const Instruction *each, int target) {
  Op op = each->op;
  if (op == OP_MERGE) return write_merge(each, target);
  if (op == OP_TXL || (is_vertex_profile(compiling->profile) && op >= OP_SIN && op <= OP_TXP))
    fail(each->origin, 3004, "function \"%s\" not supported in this profile", op == OP_SIN ? "sin" : "texture2DLod");
  if (op == OP_OUTPUT) write_place("MOV result", each->extra);
  else output("%s R%d", mnemonics[op], target);
  bool scalar = op >= OP_RCP && op <= OP_SIN;
  write_operand(&each->a, scalar);
  if (op <= OP_DP4 || op == OP_POW) write_operand(&each->b, scalar);
  if (op != OP_TEX && op != OP_TXP) return;
  const CgParameter *sampler = &compiling->parameters[each->b.index];
  output(", texture[%d], %s", sampler->resource, sampler->compares_depth ? "SHADOW2D" : "2D");
}

// Gives the number of registers used.
static int assign_registers(void) {
  int busy_until[TEMPORARIES], count = 0;
  register_of = scratch((code_length + 1) * sizeof *register_of);
  for (int i = 0; i < code_length; i++) {
    if (!code[i].last_reader) continue;
    int spare = 0;
    while (spare < count && busy_until[spare] >= i) spare++;
    if (spare == TEMPORARIES) fail(code[i].origin, 6001, "temporary register limit exceeded");
    count = max(count, spare + 1);
    busy_until[register_of[i] = spare] = code[i].last_reader;
  }
  return count;
}

void write_assembly(void) {
  output(is_vertex_profile(compiling->profile) ? "!!ARBvp1.0\n" : "!!ARBfp1.0\nOPTION ARB_fragment_program_shadow;\n");
  output("#program %s\n", compiling->entry);
  for (int i = 0, count = assign_registers(); i < count; i++) output("TEMP R%d;\n", i);
  for (int i = 0; i < code_length; i++) {
    if (!is_needed(&code[i])) continue;
    write_instruction(&code[i], register_of[i]);
    output(";\n");
  }
  output("END\n");
}
