#include "model/move.h"

#include <assert.h>
#include <string.h>

#include "model/decimal.h"

static bool value_fits(int64_t value, RkSyntax syntax) {
  switch (syntax) {
  case RK_SYNTAX_DIGITS:
    return value >= 0 && value <= 9;
  case RK_SYNTAX_DECIMALS:
    return value >= -RK_DECIMAL_MAX && value <= RK_DECIMAL_MAX;
  case RK_SYNTAX_NUMBERS:
  case RK_SYNTAX_TILES:
    break;
  }
  return value >= -INT32_MAX && value <= INT32_MAX;
}

RkRefusal rk_move_check(const RkMove *move, const RkVerb *verbs, int n_verbs) {
  if (move->verb < 0 || move->verb >= n_verbs)
    return &rk_refused_unknown_move;
  const RkVerb *verb = &verbs[move->verb];
  if (move->n_values < verb->min_values || move->n_values > verb->max_values)
    return &rk_refused_bad_values;
  for (int i = 0; i < move->n_values; i++)
    if (!value_fits(move->values[i], verb->syntax))
      return &rk_refused_bad_values;
  return RK_OK;
}

static bool read_value(RkSpan word, RkSyntax syntax, RkMove *move) {
  if (move->n_values == RK_MAX_MOVE_VALUES)
    return false;
  int64_t *value = &move->values[move->n_values++];
  return syntax == RK_SYNTAX_DECIMALS ? rk_decimal_read(word, value) : rk_span_to_int(word, value);
}

static bool read_word(RkSpan word, RkSyntax syntax, RkMove *move) {
  const size_t step = syntax == RK_SYNTAX_DIGITS ? 1 : word.length;
  for (size_t at = 0; at < word.length; at += step)
    if (!read_value((RkSpan){word.chars + at, step}, syntax, move))
      return false;
  return true;
}

RkRefusal rk_move_read(RkSpan line, const RkVerb *verbs, int n_verbs, RkMove *move) {
  const RkSpan name = rk_span_word(&line, "");
  *move = (RkMove){0};
  while (move->verb < n_verbs && !rk_span_is(name, verbs[move->verb].name))
    move->verb++;
  if (move->verb == n_verbs)
    return &rk_refused_unknown_move;

  const RkSyntax syntax = verbs[move->verb].syntax;
  for (;;) {
    const RkSpan word = rk_span_word(&line, syntax == RK_SYNTAX_TILES ? "+," : "");
    if (word.length == 0)
      return rk_move_check(move, verbs, n_verbs);
    if (!read_word(word, syntax, move))
      return &rk_refused_bad_values;
  }
}

void rk_move_write(const RkMove *move, const RkVerb *verbs, RkText *text) {
  assert(move->verb >= 0 && move->n_values >= 0 && move->n_values <= RK_MAX_MOVE_VALUES);
  static const char *const joints[] = {
      [RK_SYNTAX_NUMBERS] = " ",
      [RK_SYNTAX_TILES] = "+",
      [RK_SYNTAX_DIGITS] = "",
      [RK_SYNTAX_DECIMALS] = " ",
  };
  const RkVerb *verb = &verbs[move->verb];
  rk_text_add(text, verb->name);
  for (int i = 0; i < move->n_values; i++) {
    rk_text_add(text, i == 0 ? " " : joints[verb->syntax]);
    if (verb->syntax == RK_SYNTAX_DECIMALS)
      rk_decimal_write(move->values[i], text);
    else
      rk_text_add_int(text, move->values[i]);
  }
}

bool rk_move_equal(const RkMove *a, const RkMove *b) {
  return a->verb == b->verb && a->n_values == b->n_values &&
         memcmp(a->values, b->values, (size_t)a->n_values * sizeof a->values[0]) == 0;
}
