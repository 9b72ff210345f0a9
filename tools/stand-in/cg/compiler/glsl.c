// Writes the code for the profiles glslv and glslf.
#include "cg/compiler/compiler.h"

// A and B stand for the operands, and S for the sampler.
static const char *const forms[] = {
    [OP_ADD] = "A + B",
    [OP_MUL] = "A * B",
    [OP_MIN] = "min(A, B)",
    [OP_MAX] = "max(A, B)",
    [OP_SLT] = "1.0 - step(B, A)",
    [OP_SGE] = "step(B, A)",
    [OP_DP3] = "vec4(dot(A.xyz, B.xyz))",
    [OP_DP4] = "vec4(dot(A, B))",
    [OP_FLR] = "floor(A)",
    [OP_RCP] = "1.0 / A",
    [OP_RSQ] = "inversesqrt(A)",
    [OP_POW] = "pow(A, B)",
    [OP_EX2] = "exp2(A)",
    [OP_LG2] = "log2(A)",
    [OP_SIN] = "sin(A)",
    [OP_TEX] = "texture2D(S, A.xy)",
    [OP_TXP] = "texture2DProj(S, A)",
    [OP_TXL] = "texture2DLod(S, A.xy, A.w)",
    [OP_MERGE] = "A",
    [OP_OUTPUT] = "A",
};

static void write_input(int semantic) {
  static const char *const names[] = {"gl_Color", "gl_Vertex", "vec4(gl_Normal, 1.0)"};
  if (semantic >= SEMANTIC_COLOR) output("%s", names[semantic - SEMANTIC_COLOR]);
  else if (is_vertex_profile(compiling->profile)) output("gl_MultiTexCoord%d", semantic);
  else output("gl_TexCoord[%d]", semantic);
}

static void write_uniform(const Operand *operand) {
  static const char *const padding[] = {"", ", 0.0, 0.0", ", 0.0", ""};
  const CgParameter *parameter = &compiling->parameters[operand->index];
  if (parameter->rows > 1) output(GLSL_NAME "[%d]", parameter->name, operand->row);
  else output("vec4(" GLSL_NAME "%s)", parameter->name, padding[parameter->size - 1]);
}

static void write_operand(const Operand *operand) {
  const float *value = operand->value;
  switch (operand->kind) {
    case CONSTANT: return output("vec4(%.8e, %.8e, %.8e, %.8e)", value[0], value[1], value[2], value[3]);
    case RESULT: output("_TMP%d", operand->index); break;
    case VARYING: write_input(operand->index); break;
    case UNIFORM: write_uniform(operand); break;
  }
  output(".");
  for (int i = 0; i < 4; i++) output("%c", "xyzw"[operand->swizzle[i]]);
}

static void write_form(const Instruction *each, const char *form) {
  for (; *form; form++) {
    if (*form == 'A' || *form == 'B') write_operand(*form == 'A' ? &each->a : &each->b);
    else if (*form == 'S') output(GLSL_NAME, compiling->parameters[each->b.index].name);
    else output("%c", *form);
  }
  output(";\n");
}

static void write_instruction(int index) {
  const Instruction *each = &code[index];
  if (each->op != OP_OUTPUT) output("  vec4 _TMP%d = ", index);
  else if (each->extra < SEMANTIC_COLOR) output("  gl_TexCoord[%d] = ", each->extra);
  else if (each->extra == SEMANTIC_POSITION) output("  gl_Position = ");
  else output(is_vertex_profile(compiling->profile) ? "  gl_FrontColor = " : "  gl_FragColor = ");

  if ((each->op == OP_TEX || each->op == OP_TXP) && compiling->parameters[each->b.index].compares_depth)
    return write_form(each, each->op == OP_TEX ? "shadow2D(S, A.xyz)" : "shadow2DProj(S, A)");
  write_form(each, forms[each->op]);
  for (int i = 0; i < 4 && each->op == OP_MERGE; i++) {
    if (!(each->extra >> i & 1)) continue;
    output("  _TMP%d.%c = ", index, "xyzw"[i]);
    write_form(each, (char[]){'B', '.', "xyzw"[i], 0});
  }
}

// Type and name, semantic, resource, index, and whether it is used.
static void describe(const CgParameter *parameter) {
  static const char *const types[] = {"float", "float2", "float3", "float4"};
  const char *type = !parameter->rows ? "sampler2D" : parameter->rows > 1 ? "float4x4" : types[parameter->size - 1];
  output("//var %s %s : ", type, parameter->name);
  if (!parameter->rows) output("TEXUNIT%d", parameter->resource);
  output(" : ");
  if (parameter->referenced) output(GLSL_NAME "%s", parameter->name, parameter->rows > 1 ? "[0], 4" : "");
  output(" : -1 : %d\n", parameter->referenced);
}

static void declare_uniform(const CgParameter *parameter) {
  static const char *const types[] = {"float", "vec2", "vec3", "vec4"};
  const char *sampler = parameter->compares_depth ? "sampler2DShadow" : "sampler2D";
  output("uniform %s " GLSL_NAME "%s;\n", parameter->rows ? types[parameter->size - 1] : sampler, parameter->name,
         parameter->rows > 1 ? "[4]" : "");
}

void write_glsl(void) {
  output("//profile %s\n//program %s\n", cgGetProfileString(compiling->profile), compiling->entry);
  for (int i = 0; i < compiling->parameter_count; i++) describe(&compiling->parameters[i]);
  output("\n#version 110\n#extension GL_ARB_shader_texture_lod : enable\n\n");
  for (int i = 0; i < compiling->parameter_count; i++)
    if (compiling->parameters[i].referenced) declare_uniform(&compiling->parameters[i]);
  output("\nvoid main() {\n");
  for (int i = 0; i < code_length; i++)
    if (is_needed(&code[i])) write_instruction(i);
  output("}\n");
}
