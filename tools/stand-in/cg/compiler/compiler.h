// A compiler for a small part of Cg. It runs a program's text once, with every call inlined and every loop unrolled,
// and records the arithmetic as straight-line code on four-float registers.
#pragma once
#include "cg/objects.h"

typedef struct {
  const char *path;  // Empty for text that came from no file.
  const char *text;
} Source;

// On failure the context's listing says why.
bool compile(CgContext *context, Source source, CgProgram *program);

// --- compile.c

typedef struct {
  enum { TOKEN_END, TOKEN_NAME, TOKEN_NUMBER, TOKEN_STRING, TOKEN_SYMBOL } kind;
  const char *text, *path;
  int line;
  bool starts_line, follows_space;
} Token;

extern CgProgram *compiling;

// Zeroed, and freed when the compile ends.
void *scratch(size_t bytes);
const char *read_source_file(const char *path);
_Noreturn void fail(const Token *at, int number, const char *format, ...) PRINTF_LIKE(3, 4);
void output(const char *format, ...) PRINTF_LIKE(1, 2);

// --- lexer.c, preprocessor.c. A list of tokens ends with TOKEN_END.

const Token *tokenise(Source source);
const Token *preprocess(CgContext *context, Source source);

static inline bool token_is(const Token *token, const char *text) {
  return token->kind != TOKEN_STRING && !strcmp(token->text, text);
}

// --- code.c

// Where an input comes from or an output goes. TEXCOORDn is n.
enum { SEMANTIC_COLOR = 8, SEMANTIC_POSITION, SEMANTIC_NORMAL, SEMANTICS };

typedef struct {
  enum { CONSTANT, RESULT, VARYING, UNIFORM } kind;
  int index, row;  // Of the instruction, the semantic or the parameter.
  u8 swizzle[4];
  float value[4];
} Operand;

typedef enum {
  OP_ADD, OP_MUL, OP_MIN, OP_MAX, OP_SLT, OP_SGE, OP_DP3, OP_DP4, OP_FLR,
  OP_RCP, OP_RSQ, OP_POW, OP_EX2, OP_LG2, OP_SIN,  // These read x alone.
  OP_TEX, OP_TXP, OP_TXL,                          // `b` is the sampler.
  OP_MERGE,                                        // `a`, with the components in the mask `extra` from `b`.
  OP_OUTPUT,                                       // `a` goes to the semantic `extra`.
} Op;

typedef struct {
  Op op;
  Operand a, b;
  int extra;
  const Token *origin;
  int last_reader;  // 0 while nothing needs the result.
} Instruction;

extern Instruction code[];
extern int code_length;

Operand constant(float value);
Operand whole(int kind, int index, int row);
Operand swizzled(Operand source, const u8 picks[4]);
Operand component(Operand source, int index);
Operand emit(Op op, Operand a, Operand b, int extra);
// Finds the instructions and parameters that the outputs need, and gives those parameters their registers.
void code_finish(void);

static inline bool is_needed(const Instruction *each) { return each->last_reader || each->op == OP_OUTPUT; }

void write_assembly(void);
void write_glsl(void);

// --- values.c

typedef struct {
  int size, rows;  // A sampler has no rows, and `void` no size.
} Type;

// A scalar has its number in all four components.
typedef struct {
  Type type;
  Operand rows[4];
} Value;

#define SAMPLER ((Type){1, 0})
#define ANY_TYPE ((Type){-1, 1})

Value vector(int size, Operand operand);
Value convert(Value value, Type type);
Value combine(Op op, Value a, Value b);
Value negate(Value value);
Value invert(Value truth);
Value choose(Value condition, Value yes, Value no);
Value construct(Type type, const Value *parts, int count);
// False if there is no built-in function of that name.
bool call_built_in(const char *name, const Value *arguments, int count, Value *result);
extern const char standard_library[];

// --- expressions.c, statements.c, declarations.c

enum { MAX_ARGUMENTS = 24 };

typedef struct Variable {
  const struct Variable *outer;
  const char *name;
  Value value;
  bool read_only;
  int branch_depth;
} Variable;

typedef struct {
  const Token *name;
  Type type;
  const Token *semantic;
  bool is_uniform, is_output, is_const, is_static;
} Declaration;

typedef struct Function {
  const struct Function *earlier;
  Declaration self, parameters[MAX_ARGUMENTS];
  int parameter_count;
  const Token *body;
  const Variable *globals;
} Function;

extern const Token *next;
extern const Variable *scope;

bool take(const char *text);
void expect(const char *text);
const Token *expect_name(void);
bool take_type(Type *type);
bool take_declaration(Declaration *declaration);
Value expression(void);
Value initialiser(Type type);

void reset_statements(void);
Variable *declare(const Declaration *declaration, Value value);
void assign(Variable *variable, Value value);
// Runs a function's body on the variables in scope. While `checking`, a loop need not have a known end.
Value run_body(const Function *function, bool checking);
const Function *find_function(const char *name);
Value call(const Function *function, const Value *arguments, bool checking);
void run_program(const Token *library, const Token *program);
