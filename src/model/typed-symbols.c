#include "model/typed-symbols.h"

#include <string.h>

#include "model/alloc.h"
#include "model/typed-money.h"
#include "model/typed-refusals.h"
#include "model/unicode.h"

enum {
  FIXED_SPACE = '_', /* a space that does not break: it may hold the thousands together */
  QUOTE = '"',       /* a break, once it has shown which commas part the cells of a CSV row */
};

static const struct {
  uint32_t first;
  uint32_t last;
  char symbol;
} meanings[] = {
    {' ', ' ', ' '},
    {'+', '+', '+'},
    {',', ',', ','},
    {'-', '-', '-'},
    {'.', '.', '.'},
    {'\t', '\r', RK_SYMBOL_BREAK},
    {';', ';', RK_SYMBOL_BREAK},
    {'|', '|', RK_SYMBOL_BREAK},
    {'`', '`', RK_SYMBOL_BREAK},
    {'"', '"', QUOTE},
    {'\'', '\'', RK_SYMBOL_THOUSANDS},
    {'(', '(', RK_SYMBOL_OPEN},
    {'[', '[', RK_SYMBOL_OPEN_LIST},
    {'{', '{', RK_SYMBOL_OPEN_LIST},
    {')', ')', RK_SYMBOL_CLOSE},
    {']', ']', RK_SYMBOL_CLOSE_LIST},
    {'}', '}', RK_SYMBOL_CLOSE_LIST},
    {'E', 'E', RK_SYMBOL_EXPONENT},
    {'e', 'e', RK_SYMBOL_EXPONENT},
    {'$', '$', RK_SYMBOL_CURRENCY},
    {0xa0, 0xa0, FIXED_SPACE},
    {0xa2, 0xa5, RK_SYMBOL_CURRENCY},      /* cent, pound, yen */
    {0x60c, 0x60c, RK_SYMBOL_BREAK},       /* Arabic comma */
    {0x61b, 0x61b, RK_SYMBOL_BREAK},       /* Arabic semicolon */
    {0x66b, 0x66b, RK_SYMBOL_DECIMAL},     /* Arabic */
    {0x66c, 0x66c, RK_SYMBOL_THOUSANDS},   /* Arabic */
    {0x2000, 0x2006, ' '},                 /* spaces of set widths */
    {0x2007, 0x200a, FIXED_SPACE},         /* figure and thin spaces */
    {0x2010, 0x2014, '-'},                 /* hyphens and dashes */
    {0x2019, 0x2019, RK_SYMBOL_THOUSANDS}, /* Swiss apostrophe */
    {0x201c, 0x201e, RK_SYMBOL_BREAK},     /* quotation marks */
    {0x2028, 0x2029, RK_SYMBOL_BREAK},     /* ends of lines and paragraphs */
    {0x202f, 0x202f, FIXED_SPACE},
    {0x20a0, 0x20bf, RK_SYMBOL_CURRENCY},
    {0x2212, 0x2212, '-'},
    {0x3000, 0x3000, ' '},             /* ideographic */
    {0x3001, 0x3001, RK_SYMBOL_BREAK}, /* ideographic comma */
};

static char symbol_for(uint32_t character) {
  const int digit = rk_unicode_digit(character);
  if (digit >= 0)
    return (char)('0' + digit);
  character = rk_unicode_narrow(character);
  for (int i = 0; i < RK_COUNT(meanings); i++)
    if (character >= meanings[i].first && character <= meanings[i].last)
      return meanings[i].symbol;
  return RK_SYMBOL_OTHER;
}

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

static bool has_comma_beside_quoted_cell(const char *chars) {
  bool quoted = false;
  for (; *chars != '\0'; chars++) {
    quoted ^= chars[0] == QUOTE;
    if (!quoted && (strncmp(chars, "\",", 2) == 0 || strncmp(chars, ",\"", 2) == 0))
      return true;
  }
  return false;
}

/* In 2,"3,5",7 only the commas outside the quotes part numbers. */
static void part_cells(char *chars) {
  const bool is_csv = has_comma_beside_quoted_cell(chars);
  bool quoted = false;
  for (; *chars != '\0'; chars++) {
    quoted ^= *chars == QUOTE;
    if (*chars == QUOTE || (*chars == ',' && is_csv && !quoted))
      *chars = RK_SYMBOL_BREAK;
  }
}

/* Takes out what is left out, and the spaces just inside round brackets. */
static void close_up(RkSymbols *symbols) {
  char *chars = symbols->chars;
  size_t length = 0;
  for (size_t at = 0; at < symbols->length; at++) {
    const bool just_opened = length > 0 && chars[length - 1] == RK_SYMBOL_OPEN;
    if (chars[at] == RK_SYMBOL_LEFT_OUT || (chars[at] == ' ' && just_opened))
      continue;
    while (chars[at] == RK_SYMBOL_CLOSE && length > 0 && chars[length - 1] == ' ')
      length--;
    symbols->starts[length] = symbols->starts[at];
    symbols->ends[length] = symbols->ends[at];
    chars[length++] = chars[at];
  }
  chars[length] = '\0';
  symbols->length = length;
}

void rk_symbols_read(RkSpan text, RkSymbols *symbols) {
  symbols->length = 0;
  for (RkSpan rest = text; rest.length > 0;) {
    const size_t start = text.length - rest.length;
    const uint32_t character = rk_unicode_take(&rest);
    if (rk_unicode_is_invisible(character))
      continue;
    symbols->starts[symbols->length] = (uint16_t)start;
    symbols->ends[symbols->length] = (uint16_t)(text.length - rest.length);
    symbols->chars[symbols->length++] = symbol_for(character);
  }
  symbols->chars[symbols->length] = '\0';
  part_cells(symbols->chars);

  for (size_t at = 0; at < symbols->length; at++)
    if (symbols->chars[at] == FIXED_SPACE)
      symbols->chars[at] = rk_symbols_could_group(symbols, at) ? RK_SYMBOL_THOUSANDS : ' ';
  rk_money_settle(symbols);
  close_up(symbols);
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
