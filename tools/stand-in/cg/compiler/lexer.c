#include <ctype.h>
#include "cg/compiler/compiler.h"

static const char *const pairs[] = {"<=", ">=", "==", "!=", "&&", "||", "+=", "-=", "*=", "/=", "++", "--"};

static const char *skip_blanks(const char *at, Token *token) {
  for (;; token->follows_space = true) {
    const char *end = at + 1;
    if (!strncmp(at, "//", 2)) {
      end = at + strcspn(at, "\n");
    } else if (!strncmp(at, "/*", 2)) {
      if (!(end = strstr(at + 2, "*/"))) fail(token, 0, "syntax error, unexpected end of file in a comment");
      end += 2;
    } else if (*at == '\\' && at[1 + (at[1] == '\r')] == '\n') {
      end = strchr(at, '\n') + 1;
    } else if (!isspace((u8)*at)) {
      return at;
    }
    token->starts_line |= *at == '\n';
    while (at < end) token->line += *at++ == '\n';
  }
}

static const char *end_of_token(const char *at, Token *token) {
  if (isalpha((u8)*at) || *at == '_') {
    token->kind = TOKEN_NAME;
    while (isalnum((u8)*at) || *at == '_') at++;
    return at;
  }
  if (isdigit((u8)at[*at == '.'])) {
    char *end;
    token->kind = TOKEN_NUMBER;
    strtod(at, &end);
    return end + (*end == 'f' || *end == 'h');
  }
  if (*at == '"') {
    token->kind = TOKEN_STRING;
    const char *end = at + 1 + strcspn(at + 1, "\"\n");
    if (*end != '"') fail(token, 0, "syntax error, unexpected end of line in a string");
    return end + 1;
  }
  token->kind = TOKEN_SYMBOL;
  for (int i = 0; i < COUNT(pairs); i++)
    if (!strncmp(at, pairs[i], 2)) return at + 2;
  return at + 1;
}

const Token *tokenise(Source source) {
  Token *tokens = scratch((strlen(source.text) + 1) * sizeof *tokens), *token = tokens;
  *token = (Token){.path = source.path, .line = 1, .starts_line = true};
  for (const char *at = source.text; *(at = skip_blanks(at, token)); token++) {
    const char *end = end_of_token(at, token);
    int quote = token->kind == TOKEN_STRING;
    token->text = memcpy(scratch(end - at + 1), at + quote, end - at - 2 * quote);
    token[1] = (Token){.path = source.path, .line = token->line};
    at = end;
  }
  token->text = "$end";
  token->starts_line = true;
  return tokens;
}
