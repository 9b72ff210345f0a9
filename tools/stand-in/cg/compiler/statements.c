// Both sides of an `if` run, and an assignment keeps the old value wherever the condition fails.
#include "cg/compiler/compiler.h"

enum { MAX_ROUNDS = 256 };

const Variable *scope;

static struct Frame {
  const Function *function;
  bool checking;
  Value condition, result, returned;
  int branch_depth;
} frame;

static Value truth(bool value) { return vector(1, constant(value)); }

Variable *declare(const Declaration *declaration, Value value) {
  Variable *variable = scratch(sizeof *variable);
  *variable = (Variable){scope, declaration->name->text, value, declaration->is_const, frame.branch_depth};
  scope = variable;
  return variable;
}

void assign(Variable *variable, Value value) {
  bool certain = variable->branch_depth == frame.branch_depth;
  variable->value = certain ? value : choose(frame.condition, value, variable->value);
}

static void statement(void);

static void step(void) {
  if (!token_is(next, ")")) expression();
  expect(")");
}

static void run_if(Value condition, void (*part)(void)) {
  Value outer = frame.condition;
  frame.condition = choose(condition, outer, truth(false));
  frame.branch_depth++;
  part();
  frame.branch_depth--;
  frame.condition = outer;
}

static Value read_condition(const char *closer) {
  Value condition = expression();
  if (condition.type.size != 1 || condition.type.rows != 1) fail(next, 1019, "scalar Boolean expression expected");
  expect(closer);
  return condition;
}

static void branch(void) {
  expect("(");
  Value condition = read_condition(")");
  run_if(condition, statement);
  if (take("else")) run_if(invert(condition), statement);
}

// The last round has no effect, and only finds the loop's end.
static void loop(void) {
  expect("(");
  statement();
  const Token *test = next;
  for (int round = 0;; round++) {
    next = test;
    Operand goes_on = read_condition(";").rows[0];
    bool known = goes_on.kind == CONSTANT;
    if ((!known && !frame.checking) || round > MAX_ROUNDS)
      fail(test, 5013, "profile does not support \"for\" statements and \"for\" could not be unrolled");
    const Token *stepping = next;
    run_if(truth(false), step);
    if (!known || !goes_on.value[0]) return run_if(truth(false), statement);
    statement();
    next = stepping;
    step();
  }
}

static void give_result(void) {
  Value value = convert(expression(), frame.function->self.type);
  frame.result = choose(frame.returned, frame.result, value);
  frame.returned = choose(frame.returned, truth(true), frame.condition);
  expect(";");
}

static void declare_locals(Declaration declaration) {
  for (;; declaration.name = expect_name()) {
    declare(&declaration, take("=") ? initialiser(declaration.type) : convert(truth(false), declaration.type));
    if (!take(",")) return expect(";");
  }
}

static void statement(void) {
  const Variable *outer = scope;
  Declaration declaration;
  if (take_declaration(&declaration)) return declare_locals(declaration);
  if (take("{")) {
    while (!take("}")) statement();
  } else if (take("if")) {
    branch();
  } else if (take("for")) {
    loop();
  } else if (take("return")) {
    give_result();
  } else if (!take(";")) {
    expression();
    expect(";");
  }
  scope = outer;
}

void reset_statements(void) {
  scope = NULL;
  frame = (struct Frame){0};
}

Value run_body(const Function *function, bool checking) {
  struct Frame outer = frame;
  frame = (struct Frame){function, checking, truth(true), truth(false), truth(false), outer.branch_depth};
  next = function->body;
  statement();
  Value result = frame.result;
  frame = outer;
  return result;
}

Value call(const Function *function, const Value *arguments, bool checking) {
  const Variable *outer = scope;
  const Token *after_call = next;
  scope = function->globals;
  for (int i = 0; i < function->parameter_count; i++)
    declare(&function->parameters[i], convert(arguments[i], function->parameters[i].type));
  Value result = run_body(function, checking || frame.checking);
  scope = outer;
  if (!checking) next = after_call;
  return result;
}
