/* Typed text in a form that is easy to read numbers from: one ASCII symbol for each character,
 * whatever its script. A word is a run of symbols that may be one number. */
#pragma once

#include "model/decimal.h"
#include "model/typed/limits.h"

/* Besides these there are the digits, '+', '-', '.', ',' and ' '. */
enum {
  RK_SYMBOL_BREAK = ';',     /* parts two numbers, whatever else the text holds */
  RK_SYMBOL_DECIMAL = 'd',   /* can only be a decimal mark */
  RK_SYMBOL_THOUSANDS = 't', /* can only stand between groups of digits */
  RK_SYMBOL_EXPONENT = 'e',
  RK_SYMBOL_OPEN = '(', /* round a list, or a negative amount */
  RK_SYMBOL_CLOSE = ')',
  RK_SYMBOL_OPEN_LIST = '[',
  RK_SYMBOL_CLOSE_LIST = ']',
  RK_SYMBOL_OTHER = '?',

  /* These are gone by the time that rk_typed_scan() returns. */
  RK_SYMBOL_CURRENCY = '$',
  RK_SYMBOL_LEFT_OUT = '~',
};

typedef struct {
  char chars[RK_MAX_TYPED_BYTES + 1];
  uint16_t starts[RK_MAX_TYPED_BYTES]; /* where each symbol lies in the text, in bytes */
  uint16_t ends[RK_MAX_TYPED_BYTES];
  size_t length;
  bool is_money; /* the text has a currency sign */
} RkSymbols;

/* How many digits follow one another from `chars` on. */
size_t rk_symbols_count_digits(const char *chars);

/* Whether the symbol at `at` has one to three digits before it and exactly three after. */
bool rk_symbols_could_group(const RkSymbols *symbols, size_t at);

/* `span` without any of `symbols` at its ends. */
RkSpan rk_symbols_trim(RkSpan span, const char *symbols);

/* The whole text as one word, in which a space before three digits marks the thousands. */
RkSpan rk_symbols_join(RkSymbols *symbols);

/* The value of a word that has `mark` ('.' or ',') for its decimal mark, and perhaps the other
 * one between its thousands. As in accounts, (5) is minus five. */
RkRefusal rk_symbols_value(RkSpan word, char mark, RkDecimal *number);

/* Whether a word has the form of a number with that decimal mark, however large or fine. */
bool rk_symbols_fit(RkSpan word, char mark);
