#include "model/typed/scan.h"

#include <assert.h>
#include <string.h>

#include "model/alloc.h"
#include "model/typed/money.h"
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

void rk_typed_scan(RkSpan text, RkSymbols *symbols) {
  assert(text.length <= RK_MAX_TYPED_BYTES);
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
