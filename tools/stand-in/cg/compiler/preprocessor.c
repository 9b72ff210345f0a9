// #include, #define, #undef, and conditions on one name or number.
#include "cg/compiler/compiler.h"

enum { MAX_TOKENS = 50000, DEEPEST = 32 };

typedef struct {
  const Token *first, *end;
} Span;

typedef struct Macro {
  struct Macro *earlier;
  const char *name;
  bool undefined, expanding;
  Span parameters[MAX_ARGUMENTS], body;
  int parameter_count;  // -1 without parentheses
} Macro;

static CgContext *context;
static Macro *macros;
static Token *tokens;
static int token_count;

static Macro *find_macro(const Token *name) {
  for (Macro *macro = macros; macro && name->kind == TOKEN_NAME; macro = macro->earlier)
    if (token_is(name, macro->name)) return macro->undefined ? NULL : macro;
  return NULL;
}

static void append(Token token) {
  if (token_count == MAX_TOKENS) fail(&token, 6002, "the program is too long");
  tokens[token_count++] = token;
}

// Reads `(a, b)`, and gives what follows it.
static const Token *read_list(Span from, Span *items, int *count) {
  int depth = 0;
  *count = 0;
  for (const Token *at = from.first, *item = at + 1; at < from.end && *count < MAX_ARGUMENTS; at++) {
    depth += token_is(at, "(") - token_is(at, ")");
    if (depth > 1 || (depth == 1 && !token_is(at, ","))) continue;
    if (at > item || *count || depth) items[(*count)++] = (Span){item, at};
    if (!depth) return at + 1;
    item = at + 1;
  }
  fail(from.first, 0, "syntax error, expecting ')'");
}

static void expand(Span span);

// Takes the tokens from `start` on back out of the output.
static Span cut(int start) {
  int length = token_count - start;
  Token *copy = memcpy(scratch((length + 1) * sizeof *copy), tokens + start, length * sizeof *copy);
  token_count = start;
  return (Span){copy, copy + length};
}

static void expand_macro(Macro *macro, const Token *use, const Span *arguments) {
  int start = token_count;
  for (const Token *at = macro->body.first; at < macro->body.end; at++) {
    int index = 0;
    while (index < macro->parameter_count && !token_is(at, macro->parameters[index].first->text)) index++;
    if (index < macro->parameter_count) expand(arguments[index]);
    else append((Token){.kind = at->kind, .text = at->text, .path = use->path, .line = use->line});
  }
  macro->expanding = true;
  expand(cut(start));
  macro->expanding = false;
}

static void expand(Span span) {
  for (const Token *at = span.first; at < span.end;) {
    const Token *use = at++;
    Macro *macro = find_macro(use);
    if (!macro || macro->expanding || (macro->parameter_count >= 0 && (at == span.end || !token_is(at, "(")))) {
      append(*use);
      continue;
    }
    Span arguments[MAX_ARGUMENTS];
    int count = -1;
    if (macro->parameter_count >= 0) at = read_list((Span){at, span.end}, arguments, &count);
    if (count != macro->parameter_count) fail(use, 107, "wrong number of arguments to macro %s", macro->name);
    expand_macro(macro, use, arguments);
  }
}

static void define(Span line, bool undefined) {
  Macro *macro = scratch(sizeof *macro);
  const Token *body = line.first + 1;
  *macro = (Macro){.earlier = macros, .name = line.first->text, .undefined = undefined, .parameter_count = -1};
  if (body < line.end && token_is(body, "(") && !body->follows_space)
    body = read_list((Span){body, line.end}, macro->parameters, &macro->parameter_count);
  macro->body = (Span){body, line.end};
  macros = macro;
}

static const char *virtual_file(const char *name) {
  for (int i = 0; i < MAX_VIRTUAL_FILES; i++)
    if (context->virtual_files[i].name && !strcmp(context->virtual_files[i].name, name))
      return context->virtual_files[i].text;
  return NULL;
}

// Virtual files come first, then the folder of the file that asks.
static Source find_include(const Token *name) {
  char *path = scratch(strlen(name->path) + strlen(name->text) + 2);
  sprintf(path, "/%s", name->text);
  if (!virtual_file(name->text) && context->on_include) context->on_include(context, path);
  if (virtual_file(name->text)) return (Source){path, virtual_file(name->text)};

  int folder = strlen(name->path);
  while (folder && !strchr("/\\", name->path[folder - 1])) folder--;
  sprintf(path, "%.*s%s", folder, name->path, name->text);
  const char *text = read_source_file(path);
  if (!text) fail(name, 1506, "can't open include file \"%s\"", name->text);
  return (Source){path, text};
}

static bool holds(const Token *directive, Span condition) {
  if (!token_is(directive, "if")) return (find_macro(condition.first) != NULL) == token_is(directive, "ifdef");
  int start = token_count;
  expand(condition);
  Span value = cut(start);
  if (value.end != value.first + 1) fail(directive, 105, "this compiler's #if takes one name or number");
  return atoi(value.first->text) != 0;
}

static const Token *end_of_line(const Token *at) {
  while (!(++at)->starts_line) continue;
  return at;
}

static const Token *read_file(Source source, int depth);

static void obey(const Token *directive, Span rest, int depth) {
  if (token_is(directive, "pragma")) return;
  if (rest.first == rest.end) fail(directive, 0, "syntax error in #%s", directive->text);
  if (token_is(directive, "define") || token_is(directive, "undef")) return define(rest, token_is(directive, "undef"));
  if (!token_is(directive, "include")) fail(directive, 103, "unknown directive #%s", directive->text);
  if (depth == DEEPEST) fail(directive, 1507, "includes nest too deeply");
  read_file(find_include(rest.first), depth + 1);
}

// Gives the file's TOKEN_END.
static const Token *read_file(Source source, int depth) {
  int open = 0, skipped_from = 0;  // Counts of open conditions.
  const Token *at = tokenise(source);
  for (const Token *end; at->kind != TOKEN_END; at = end) {
    end = end_of_line(at);
    if (!token_is(at, "#")) {
      while (end->kind != TOKEN_END && !token_is(end, "#")) end = end_of_line(end);
      if (!skipped_from) expand((Span){at, end});
      continue;
    }
    const Token *directive = at + 1;
    Span rest = {at + 2, end};
    if (directive == end) continue;
    if (!strncmp(directive->text, "if", 2)) {
      open++;
      if (!skipped_from && !holds(directive, rest)) skipped_from = open;
    } else if (token_is(directive, "else") || token_is(directive, "endif")) {
      if (!open) fail(directive, 101, "#%s without #if", directive->text);
      if (skipped_from == open) skipped_from = 0;
      else if (!skipped_from && token_is(directive, "else")) skipped_from = open;
      open -= token_is(directive, "endif");
    } else if (!skipped_from) {
      obey(directive, rest, depth);
    }
  }
  if (open) fail(at, 102, "#endif is missing");
  return at;
}

const Token *preprocess(CgContext *owner, Source source) {
  context = owner;
  macros = NULL;
  tokens = scratch(MAX_TOKENS * sizeof *tokens);
  token_count = 0;
  append(*read_file(source, 0));
  return tokens;
}
