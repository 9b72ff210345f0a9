#include "cg/compiler/compiler.h"

const Token *next;

// From the loosest to the tightest.
static const char *const operators[][4] = {{"||"}, {"&&"}, {"==", "!="}, {"<", ">", "<=", ">="}, {"+", "-"}, {"*", "/"}};

static _Noreturn void unexpected(const char *wanted) {
  fail(next, 0, "syntax error, unexpected '%s', expecting %s", next->text, wanted);
}

bool take(const char *text) { return token_is(next, text) && next++; }

void expect(const char *text) {
  char quoted[8];
  snprintf(quoted, sizeof quoted, "'%s'", text);
  if (!take(text)) unexpected(quoted);
}

const Token *expect_name(void) {
  if (next->kind != TOKEN_NAME) unexpected("identifier");
  return next++;
}

static Value apply(const char *symbol, Value a, Value b) {
  bool or_equal = symbol[1] == '=';
  switch (symbol[0]) {
    case '+': return combine(OP_ADD, a, b);
    case '-': return combine(OP_ADD, a, negate(b));
    case '*': return combine(OP_MUL, a, b);
    case '/': return combine(OP_MUL, a, combine(OP_RCP, b, b));
    case '<': return or_equal ? combine(OP_SGE, b, a) : combine(OP_SLT, a, b);
    case '>': return or_equal ? combine(OP_SGE, a, b) : combine(OP_SLT, b, a);
    case '=': return combine(OP_MIN, combine(OP_SGE, a, b), combine(OP_SGE, b, a));
    case '!': return invert(apply("==", a, b));
    case '&': return combine(OP_MIN, a, b);
    default: return combine(OP_MAX, a, b);
  }
}

static int read_list(const char *closer, Value *items) {
  int count = 0;
  if (take(closer)) return 0;
  do {
    if (count == MAX_ARGUMENTS) fail(next, 1104, "too many parameters");
    items[count++] = expression();
  } while (take(","));
  expect(closer);
  return count;
}

Value initialiser(Type type) {
  Value parts[MAX_ARGUMENTS];
  return take("{") ? construct(type, parts, read_list("}", parts)) : convert(expression(), type);
}

static Value read_call(const Token *name) {
  Value arguments[MAX_ARGUMENTS], result;
  int count = read_list(")", arguments);
  const Function *function = find_function(name->text);
  if (function && function->parameter_count == count) return call(function, arguments, false);
  if (call_built_in(name->text, arguments, count, &result)) return result;
  if (function) fail(name, 1103, "wrong number of parameters in the call of \"%s\"", name->text);
  fail(name, 1008, "undefined variable \"%s\"", name->text);
}

static Variable *find_variable(const Token *name) {
  for (const Variable *each = scope; each; each = each->outer)
    if (token_is(name, each->name)) return (Variable *)each;
  fail(name, 1008, "undefined variable \"%s\"", name->text);
}

// Gives the number of components picked.
static int read_swizzle(Type type, u8 picks[4]) {
  const Token *name = expect_name();
  int count = strlen(name->text);
  for (int i = 0; i < 4; i++) {
    const char *letters = "xyzwrgba", *found = strchr(letters, name->text[min(i, count - 1)]);
    if (!found || count > 4 || type.rows != 1 || (picks[i] = (found - letters) % 4) >= type.size)
      fail(name, 1031, "swizzle mask element not present in operand \"%s\"", name->text);
  }
  return count;
}

static Value primary(void) {
  Type type;
  Value parts[MAX_ARGUMENTS];
  if (next->kind == TOKEN_NUMBER) return vector(1, constant(atof(next++->text)));
  if (take("true") || take("false")) return vector(1, constant(token_is(next - 1, "true")));
  if (take("(")) {
    Value inner = expression();
    expect(")");
    return inner;
  }
  if (take_type(&type)) {
    expect("(");
    return construct(type, parts, read_list(")", parts));
  }
  const Token *name = expect_name();
  return take("(") ? read_call(name) : find_variable(name)->value;
}

static Value element(Value value) {
  Operand index = expression().rows[0];
  expect("]");
  bool matrix = value.type.rows == 4;
  if (index.kind != CONSTANT || !value.type.rows || !(index.value[0] >= 0 && index.value[0] < value.type.size))
    fail(next - 1, 1068, "array index out of bounds");
  return matrix ? vector(4, value.rows[(int)index.value[0]]) : vector(1, component(value.rows[0], index.value[0]));
}

static Value unary(void) {
  if (take("-")) return negate(unary());
  if (take("!")) return invert(unary());
  if (take("+")) return unary();
  for (Value value = primary();;) {
    u8 picks[4];
    if (take("[")) {
      value = element(value);
    } else if (take(".")) {
      int size = read_swizzle(value.type, picks);
      value = vector(size, swizzled(value.rows[0], picks));
    } else {
      return value;
    }
  }
}

static const char *take_operator(int level) {
  for (int i = 0; i < 4 && operators[level][i]; i++)
    if (take(operators[level][i])) return operators[level][i];
  return NULL;
}

static Value binary(int level) {
  if (level == COUNT(operators)) return unary();
  Value value = binary(level + 1);
  for (const char *symbol; (symbol = take_operator(level));) value = apply(symbol, value, binary(level + 1));
  return value;
}

static bool is_step(const Token *token) { return token_is(token, "++") || token_is(token, "--"); }

static bool assignment_follows(void) {
  if (next->kind != TOKEN_NAME) return is_step(next);
  const Token *symbol = token_is(next + 1, ".") && next[2].kind == TOKEN_NAME ? next + 3 : next + 1;
  return token_is(symbol, "=") || is_step(symbol) || (strchr("+-*/", symbol->text[0]) && symbol->text[1] == '=');
}

static Value assignment(void) {
  const Token *symbol = is_step(next) ? next++ : NULL;
  Variable *variable = find_variable(expect_name());
  if (variable->read_only) fail(next - 1, 1034, "assignment to const variable \"%s\"", variable->name);
  Type type = variable->value.type;
  u8 picks[4] = {0, 1, 2, 3}, places[4] = {0};
  int size = take(".") ? read_swizzle(type, picks) : type.size, mask = 0;
  if (!symbol) symbol = next++;

  Value value = is_step(symbol) ? vector(1, constant(1)) : expression();
  Operand old = variable->value.rows[0];
  if (!token_is(symbol, "=")) value = apply(symbol->text, vector(size, swizzled(old, picks)), value);
  value = convert(value, (Type){size, type.rows});
  for (int i = 0; i < size; i++) {
    places[picks[i]] = i;
    mask |= 1 << picks[i];
  }
  if (type.rows != 1) assign(variable, value);
  else assign(variable, vector(type.size, emit(OP_MERGE, old, swizzled(value.rows[0], places), mask)));
  return value;
}

Value expression(void) {
  if (assignment_follows()) return assignment();
  Value value = binary(0);
  if (!take("?")) return value;
  Value yes = expression();
  expect(":");
  return choose(value, yes, expression());
}
