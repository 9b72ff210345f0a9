// Types, globals and functions, and what joins the entry function to GL.
#include "cg/compiler/compiler.h"

static const Function *functions;

bool take_type(Type *type) {
  static const char *const numbers[] = {"float", "half", "fixed", "int", "bool"};
  if (take("void")) return *type = (Type){0, 1}, true;
  if (take("sampler2D")) return *type = SAMPLER, true;
  if (take("_any")) return *type = ANY_TYPE, true;
  for (int i = 0; i < COUNT(numbers) && next->kind == TOKEN_NAME; i++) {
    if (strncmp(next->text, numbers[i], strlen(numbers[i]))) continue;
    const char *shape = next->text + strlen(numbers[i]);
    if (!strcmp(shape, "4x4")) *type = (Type){4, 4};
    else if (!*shape) *type = (Type){1, 1};
    else if (!shape[1] && *shape >= '1' && *shape <= '4') *type = (Type){*shape - '0', 1};
    else continue;
    return next++;
  }
  return false;
}

bool take_declaration(Declaration *declaration) {
  const Token *start = next;
  *declaration = (Declaration){0};
  for (;;) {
    if (take("uniform")) declaration->is_uniform = true;
    else if (take("out")) declaration->is_output = true;
    else if (take("const")) declaration->is_const = true;
    else if (take("static")) declaration->is_static = true;
    else if (!take("in") && !take("inline")) break;
  }
  if (!take_type(&declaration->type) || token_is(next, "(")) return next = start, false;
  declaration->name = expect_name();
  if (take(":")) declaration->semantic = expect_name();
  return true;
}

static Declaration expect_declaration(void) {
  Declaration declaration;
  if (!take_declaration(&declaration)) fail(next, 0, "syntax error, unexpected '%s', expecting a type", next->text);
  return declaration;
}

const Function *find_function(const char *name) {
  for (const Function *each = functions; each; each = each->earlier)
    if (token_is(each->self.name, name)) return each;
  return NULL;
}

static Value of_type(Type type, int kind, int index) {
  Value value = {.type = type};
  for (int row = 0; row < 4; row++) value.rows[row] = whole(kind, index, row);
  return type.rows == 1 ? vector(type.size, value.rows[0]) : value;
}

static Value add_uniform(const Declaration *declaration, Operand initial) {
  int index = compiling->parameter_count++, unit = 0;
  if (index == MAX_PARAMETERS) fail(declaration->name, 6007, "constant register limit exceeded");
  if (initial.kind != CONSTANT) fail(declaration->name, 1059, "non constant expression in initialization");
  for (int i = 0; i < index; i++)
    if (!compiling->parameters[i].rows) unit = max(unit, compiling->parameters[i].resource + 1);
  if (declaration->semantic) sscanf(declaration->semantic->text, "TEXUNIT%d", &unit);

  CgParameter *parameter = &compiling->parameters[index];
  Type type = declaration->type;
  *parameter = (CgParameter){compiling, .size = type.size, .rows = type.rows, .resource = type.rows ? 0 : unit, .changed = true};
  snprintf(parameter->name, sizeof parameter->name, "%s", declaration->name->text);
  memcpy(parameter->value, initial.value, type.size * sizeof(float));
  return of_type(type, UNIFORM, index);
}

static void read_global(Declaration declaration) {
  Value value = take("=") ? initialiser(declaration.type) : vector(declaration.type.size, constant(0));
  expect(";");
  bool is_uniform = declaration.is_uniform || !(declaration.is_static || declaration.is_const);
  declaration.is_const = true;
  declare(&declaration, is_uniform ? add_uniform(&declaration, value.rows[0]) : value);
}

// Every function is run once on made-up arguments, so that a mistake anywhere in a file fails all its programs.
static void check_body(const Function *function) {
  Value arguments[MAX_ARGUMENTS];
  int length = code_length;
  for (int i = 0; i < function->parameter_count; i++) {
    Type type = function->parameters[i].type;
    arguments[i] = of_type(type.size == ANY_TYPE.size ? (Type){1, 1} : type, VARYING, 0);
  }
  call(function, arguments, true);
  code_length = length;
}

static void read_function(Declaration self) {
  Function *function = scratch(sizeof *function);
  *function = (Function){.earlier = functions, .self = self, .globals = scope};
  if (find_function(self.name->text)) fail(self.name, 1013, "function \"%s\" is already defined", self.name->text);
  while (!take(")")) {
    if (function->parameter_count == MAX_ARGUMENTS) fail(next, 1104, "too many parameters");
    if (function->parameter_count) expect(",");
    function->parameters[function->parameter_count++] = expect_declaration();
  }
  if (take(":")) function->self.semantic = expect_name();
  function->body = next;
  expect("{");
  check_body(function);
  functions = function;
}

static int semantic_of(const Declaration *declaration, bool is_output) {
  const char *name = declaration->semantic ? declaration->semantic->text : "";
  bool vertex = is_vertex_profile(compiling->profile);
  if (!_stricmp(name, "COLOR") || !_stricmp(name, "COLOR0")) return SEMANTIC_COLOR;
  if (vertex && !_stricmp(name, "POSITION")) return SEMANTIC_POSITION;
  if (vertex && !is_output && !_stricmp(name, "NORMAL")) return SEMANTIC_NORMAL;
  bool coordinate = !_strnicmp(name, "TEXCOORD", 8) && name[8] >= '0' && name[8] <= '7' && !name[9];
  if (coordinate && (vertex || !is_output)) return name[8] - '0';
  fail(declaration->name, 5108, "unknown semantics \"%s\" specified for \"%s\"", name, declaration->name->text);
}

static void write_output(const Declaration *declaration, Value value) {
  emit(OP_OUTPUT, value.rows[0], constant(0), semantic_of(declaration, true));
}

static void run_entry(const Function *entry) {
  const Variable *variables[MAX_ARGUMENTS];
  scope = entry->globals;
  for (int i = 0; i < entry->parameter_count; i++) {
    const Declaration *each = &entry->parameters[i];
    Value value = vector(each->type.size, constant(0));
    if (each->is_uniform) value = add_uniform(each, constant(0));
    else if (!each->is_output) value = of_type(each->type, VARYING, semantic_of(each, false));
    variables[i] = declare(each, value);
  }
  Value result = run_body(entry, false);
  if (entry->self.type.size) write_output(&entry->self, result);
  for (int i = 0; i < entry->parameter_count; i++)
    if (entry->parameters[i].is_output) write_output(&entry->parameters[i], variables[i]->value);
}

static void read_declarations(const Token *tokens) {
  for (next = tokens; next->kind != TOKEN_END;) {
    if (take(";")) continue;
    Declaration declaration = expect_declaration();
    (take("(") ? read_function : read_global)(declaration);
  }
}

void run_program(const Token *library, const Token *program) {
  functions = NULL;
  reset_statements();
  read_declarations(library);
  read_declarations(program);
  const Function *entry = find_function(compiling->entry);
  if (!entry) fail(&(Token){.path = ""}, 3001, "no program defined");
  run_entry(entry);
}
