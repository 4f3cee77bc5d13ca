/* The text is first reduced to one ASCII symbol for each character, and then read by this grammar:
 *
 *     system  = sum "=" sum [";" sum "=" sum]
 *     sum     = product {("+" | "-") product}
 *     product = factor {["*"] factor}
 *     factor  = {"+" | "-"} (number | letter | "(" sum ")")
 */
#include "model/equations/reader.h"

#include <stdlib.h>
#include <string.h>

#include "model/alloc.h"
#include "model/equations/refusals.h"
#include "model/unicode.h"

#define MOST_SYMBOLS 200
#define LARGEST 1000000 /* far past the pans, and short of any overflow */

typedef struct {
  char symbols[MOST_SYMBOLS + 1];
  uint32_t letters[RK_N_UNKNOWNS]; /* in the order met; their symbols are x and y */
  int n_letters;
  const char *next;
  RkRefusal refusal; /* the first fault */
} Reader;

static void refuse(Reader *reader, RkRefusal refusal) {
  if (reader->refusal == RK_OK)
    reader->refusal = refusal;
}

/* Word processors write the letters of a formula in alphabets of their own. */
static uint32_t plain_letter(uint32_t character) {
  if (character >= 0x1d400 && character <= 0x1d6a3)
    return 'a' + (character - 0x1d400) % 26;
  const bool is_capital = (character >= 'A' && character <= 'Z') ||
                          (character >= 0x391 && character <= 0x3a9) ||
                          (character >= 0x410 && character <= 0x42f);
  const uint32_t lower = is_capital ? character + 0x20 : character;
  return lower == 0x445 ? 'x' : lower == 0x443 ? 'y' : lower; /* their Cyrillic doubles */
}

/* 0 for a character that is no sign. */
static char sign_of(uint32_t character) {
  static const char *const signs[] = {
      "++", "-−", "==", "**×·⋅∙•∗✕", "//÷:⁄∕½⅓¼¾", "^^²³", "(([{", "))]}", ";;&∧\n؛", ",,،、", "..",
  };
  for (int i = 0; i < RK_COUNT(signs); i++)
    for (RkSpan rest = rk_span(signs[i] + 1); rest.length > 0;)
      if (rk_unicode_take(&rest) == character)
        return signs[i][0];
  return rk_unicode_is_dash(character) ? '-' : 0;
}

static char letter_symbol(Reader *reader, uint32_t letter) {
  int index = 0;
  while (index < reader->n_letters && reader->letters[index] != letter)
    index++;
  if (index == RK_N_UNKNOWNS) {
    refuse(reader, &rk_refused_too_many_unknowns);
    return '?';
  }
  reader->letters[index] = letter;
  reader->n_letters += index == reader->n_letters;
  return (char)('x' + index);
}

static bool is_letter(uint32_t character) {
  return rk_unicode_digit(character) < 0 && sign_of(character) == 0 &&
         rk_unicode_is_letter(plain_letter(character));
}

/* Takes a run of letters, and returns how many they are. */
static int take_word(RkSpan *rest) {
  int count = 0;
  for (RkSpan ahead = *rest; ahead.length > 0; count++) {
    if (!is_letter(rk_unicode_narrow(rk_unicode_take(&ahead))))
      break;
    *rest = ahead;
  }
  return count;
}

/* 0 for a character that does not count. Two letters together are a product, and more are a word.
 */
static char take_symbol(Reader *reader, RkSpan *rest) {
  RkSpan after_word = *rest;
  if (take_word(&after_word) > 2) {
    const RkSpan word = {rest->chars, rest->length - after_word.length};
    *rest = after_word;
    return rk_span_is(word, "and") ? ';' : '?';
  }
  const uint32_t character = rk_unicode_narrow(rk_unicode_take(rest));
  if (rk_unicode_digit(character) >= 0)
    return (char)('0' + rk_unicode_digit(character));
  if (sign_of(character) != 0)
    return sign_of(character);
  if (rk_unicode_is_space(character) || character == '\r')
    return ' ';
  if (rk_unicode_is_invisible(character))
    return 0;
  if (is_letter(character))
    return letter_symbol(reader, plain_letter(character));
  return '?';
}

static void scan(Reader *reader, RkSpan text) {
  size_t length = 0;
  while (text.length > 0 && length < MOST_SYMBOLS) {
    const char symbol = take_symbol(reader, &text);
    if (symbol != 0 && (symbol != ' ' || (length > 0 && reader->symbols[length - 1] != ' ')))
      reader->symbols[length++] = symbol;
  }
  while (length > 0 && strchr(" ;,.", reader->symbols[length - 1]) != NULL)
    reader->symbols[--length] = '\0';
  if (strchr(reader->symbols, '?') != NULL)
    refuse(reader, &rk_refused_unreadable_equation);
  if (text.length > 0)
    refuse(reader, &rk_refused_too_much_for_pans);
  reader->next = reader->symbols + strspn(reader->symbols, " ;");
}

static bool sees(Reader *reader, const char *symbols) {
  reader->next += strspn(reader->next, " ");
  return reader->refusal == RK_OK && *reader->next != '\0' &&
         strchr(symbols, *reader->next) != NULL;
}

static bool takes(Reader *reader, const char *symbols) {
  const bool seen = sees(reader, symbols);
  reader->next += seen;
  return seen;
}

static bool is_digit(char symbol) {
  return symbol >= '0' && symbol <= '9';
}

static int bounded(Reader *reader, int64_t value) {
  if (llabs(value) <= LARGEST)
    return (int)value;
  refuse(reader, &rk_refused_too_much_for_pans);
  return 0;
}

static RkExpression add_times(Reader *reader, RkExpression sum, RkExpression more, int times) {
  for (RkTerm term = 0; term < RK_N_TERMS; term++)
    sum.terms[term] = bounded(reader, sum.terms[term] + (int64_t)more.terms[term] * times);
  return sum;
}

static int read_number(Reader *reader) {
  int number = 0;
  for (; is_digit(*reader->next); reader->next++)
    number = bounded(reader, (int64_t)number * 10 + (*reader->next - '0'));
  /* A comma between two equals signs parts the equations, even with no space after it. */
  const char *equals = strchr(reader->symbols, '=');
  const bool could_part =
      equals != NULL && equals < reader->next && strchr(reader->next, '=') != NULL;
  if ((*reader->next == '.' || (*reader->next == ',' && !could_part)) && is_digit(reader->next[1]))
    refuse(reader, &rk_refused_fraction);
  return number;
}

static RkExpression read_sum(Reader *reader);

static RkExpression read_factor(Reader *reader) {
  RkExpression factor = {0};
  int sign = 1;
  while (takes(reader, "+-"))
    sign = reader->next[-1] == '-' ? -sign : sign;
  if (sees(reader, "0123456789")) {
    factor.terms[RK_TERM_UNITS] = read_number(reader);
  } else if (takes(reader, "xy")) {
    factor.terms[reader->next[-1] - 'x'] = 1;
  } else if (takes(reader, "(")) {
    factor = read_sum(reader);
    if (!takes(reader, ")"))
      refuse(reader, &rk_refused_unreadable_equation);
  } else {
    refuse(reader, &rk_refused_unreadable_equation);
  }
  return add_times(reader, (RkExpression){0}, factor, sign);
}

static bool has_letters(const RkExpression *expression) {
  return expression->terms[RK_TERM_X] != 0 || expression->terms[RK_TERM_Y] != 0;
}

/* A number needs its times sign, since "x2" could be a square and "2 x 3" a product. */
static RkExpression read_product(Reader *reader) {
  RkExpression product = read_factor(reader);
  while (takes(reader, "*") || sees(reader, "xy(")) {
    const RkExpression factor = read_factor(reader);
    if (has_letters(&product) && has_letters(&factor))
      refuse(reader, &rk_refused_not_linear);
    product = has_letters(&factor)
                  ? add_times(reader, (RkExpression){0}, factor, product.terms[RK_TERM_UNITS])
                  : add_times(reader, (RkExpression){0}, product, factor.terms[RK_TERM_UNITS]);
  }
  if (sees(reader, "/^"))
    refuse(reader, *reader->next == '/' ? &rk_refused_fraction : &rk_refused_not_linear);
  return product;
}

static RkExpression read_sum(Reader *reader) {
  RkExpression sum = read_product(reader);
  while (sees(reader, "+-"))
    sum = add_times(reader, sum, read_product(reader), 1);
  return sum;
}

static RkExpression read_side(Reader *reader) {
  if (sees(reader, "=") || *reader->next == '\0')
    refuse(reader, &rk_refused_equals_sign);
  return read_sum(reader);
}

static RkEquation read_equation(Reader *reader) {
  RkEquation equation = {{read_side(reader)}};
  if (!takes(reader, "="))
    refuse(reader,
           *reader->next == '\0' ? &rk_refused_equals_sign : &rk_refused_unreadable_equation);
  equation.sides[1] = read_side(reader);
  if (sees(reader, "="))
    refuse(reader, &rk_refused_equals_sign);
  return equation;
}

static bool takes_breaks(Reader *reader) {
  bool any = false;
  while (takes(reader, ";,"))
    any = true;
  return any;
}

/* x is x and y is y. Other letters go by the alphabet. */
static void order_letters(const Reader *reader, RkSystem *system) {
  const uint32_t first = reader->letters[0];
  const uint32_t second = reader->letters[1];
  if (first == 'x' || second == 'y' || (first != 'y' && second != 'x' && first < second))
    return;
  for (int i = 0; i < 2 * system->count; i++) {
    RkExpression *side = &system->equations[i / 2].sides[i % 2];
    *side = (RkExpression){
        {side->terms[RK_TERM_Y], side->terms[RK_TERM_X], side->terms[RK_TERM_UNITS]}};
  }
}

static RkRefusal check_letters(const Reader *reader, const RkSystem *system) {
  RkSolution solution;
  if (reader->n_letters == 0)
    return &rk_refused_no_unknown;
  if (reader->n_letters == system->count)
    return RK_OK;
  if (rk_system_solve(system, &solution) == &rk_refused_no_answer)
    return &rk_refused_no_answer;
  return system->count == 1 ? &rk_refused_many_answers : &rk_refused_spare_equation;
}

RkRefusal rk_system_read(RkSpan text, RkSystem *system) {
  Reader reader = {0};
  RkSystem read = {0};
  scan(&reader, text);
  if (*reader.next == '\0')
    refuse(&reader, &rk_refused_no_equation);
  do
    read.equations[read.count++] = read_equation(&reader);
  while (read.count < RK_MOST_EQUATIONS && takes_breaks(&reader));
  if (takes_breaks(&reader))
    refuse(&reader, &rk_refused_too_many_unknowns);
  if (*reader.next != '\0')
    refuse(&reader, &rk_refused_unreadable_equation);
  refuse(&reader, check_letters(&reader, &read));
  if (reader.refusal != RK_OK)
    return reader.refusal;
  if (reader.n_letters > 1)
    order_letters(&reader, &read);
  *system = read;
  return RK_OK;
}
