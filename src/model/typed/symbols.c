#include "model/typed/symbols.h"

#include <string.h>

#include "model/typed/refusals.h"

static bool is_digit(char symbol) {
  return symbol >= '0' && symbol <= '9';
}

size_t rk_symbols_count_digits(const char *chars) {
  return strspn(chars, "0123456789");
}

bool rk_symbols_could_group(const RkSymbols *symbols, size_t at) {
  size_t start = at;
  while (start > 0 && is_digit(symbols->chars[start - 1]))
    start--;
  const bool in_fraction = start > 0 && strchr(".,d", symbols->chars[start - 1]) != NULL;
  return start < at && at - start <= 3 && !in_fraction &&
         rk_symbols_count_digits(symbols->chars + at + 1) == 3;
}

RkSpan rk_symbols_trim(RkSpan span, const char *symbols) {
  while (span.length > 0 && strchr(symbols, span.chars[0]) != NULL)
    span = (RkSpan){span.chars + 1, span.length - 1};
  while (span.length > 0 && strchr(symbols, span.chars[span.length - 1]) != NULL)
    span.length--;
  return span;
}

RkSpan rk_symbols_join(RkSymbols *symbols) {
  for (size_t at = 0; at < symbols->length; at++)
    if (symbols->chars[at] == ' ' && rk_symbols_could_group(symbols, at))
      symbols->chars[at] = RK_SYMBOL_THOUSANDS;
  return rk_symbols_trim((RkSpan){symbols->chars, symbols->length}, " ;");
}

/* Groups are of three digits, or of two before the last as in India: 12,34,567. */
static bool is_well_grouped(RkSpan whole, char mark) {
  const char marks[] = {RK_SYMBOL_THOUSANDS, mark == '.' ? ',' : '.', '\0'};
  const RkSpan all = whole;
  const RkSpan first = rk_span_cut(&whole, marks);
  if (first.length == all.length)
    return true;
  if (first.length == 0 || first.length > 3 || first.chars[0] == '0' ||
      !is_digit(all.chars[all.length - 1]))
    return false;

  size_t middle = 0;
  for (;;) {
    const size_t length = rk_span_cut(&whole, marks).length;
    if (whole.length == 0)
      return length == 3;
    if (length < 2 || length > 3 || length < first.length || (middle > 0 && length != middle))
      return false;
    middle = length;
  }
}

static bool take_minus(RkSpan *word) {
  const bool negative = word->length > 0 && word->chars[0] == '-';
  if (negative || (word->length > 0 && word->chars[0] == '+'))
    rk_span_cut(word, "+-");
  return negative;
}

static bool take_brackets(RkSpan *word) {
  if (word->length < 2 || word->chars[0] != RK_SYMBOL_OPEN ||
      word->chars[word->length - 1] != RK_SYMBOL_CLOSE)
    return false;
  *word = (RkSpan){word->chars + 1, word->length - 2};
  return true;
}

/* Takes the likes of E+03, as spreadsheets write it, off the end of a word. */
static bool take_exponent(RkSpan *word, int *exponent) {
  RkSpan tail = *word;
  const RkSpan head = rk_span_cut(&tail, (const char[]){RK_SYMBOL_EXPONENT, '\0'});
  if (head.length == word->length)
    return true;
  const bool negative = take_minus(&tail);
  uint64_t size = 0;
  if (tail.length > 3 || !rk_span_to_uint(tail, &size))
    return false;
  *word = head;
  *exponent = negative ? -(int)size : (int)size;
  return true;
}

/* Adds the digits of a word to `size`, the first being worth ten to the `power` millionths. */
static RkRefusal add_digits(RkSpan word, int power, RkDecimal *size) {
  for (size_t i = 0; i < word.length; i++) {
    if (!is_digit(word.chars[i]))
      continue;
    RkDecimal worth = word.chars[i] - '0';
    if (worth > 0 && power < 0)
      return &rk_refused_too_many_places;
    for (int step = 0; step < power && worth > 0; step++) {
      worth *= 10;
      if (worth > RK_DECIMAL_MAX)
        return &rk_refused_number_too_large;
    }
    *size += worth;
    power--;
  }
  return RK_OK;
}

RkRefusal rk_symbols_value(RkSpan word, char mark, RkDecimal *number) {
  const bool negative = take_brackets(&word) || take_minus(&word);
  int exponent = 0;
  if (!take_exponent(&word, &exponent))
    return &rk_refused_not_a_number;
  RkSpan fraction = word;
  const RkSpan whole = rk_span_cut(&fraction, (const char[]){mark, RK_SYMBOL_DECIMAL, '\0'});
  if (whole.length + fraction.length == 0 || !is_well_grouped(whole, mark) ||
      (whole.length > 0 && strspn(whole.chars, "0123456789.,t") < whole.length) ||
      (fraction.length > 0 && rk_symbols_count_digits(fraction.chars) < fraction.length))
    return &rk_refused_not_a_number;

  int power = RK_DECIMAL_PLACES + exponent - 1;
  for (size_t i = 0; i < whole.length; i++)
    power += is_digit(whole.chars[i]);
  RkDecimal size = 0;
  const RkRefusal refusal = add_digits(word, power, &size);
  if (refusal == RK_OK)
    *number = negative ? -size : size;
  return refusal;
}

bool rk_symbols_fit(RkSpan word, char mark) {
  RkDecimal number = 0;
  return rk_symbols_value(word, mark, &number) != &rk_refused_not_a_number;
}
