/* A comma may part two numbers, start the decimals or group the thousands. The whole text is
 * asked which it is, then the writer's habit; what is still in doubt is refused, never guessed. */
#include "model/typed/typed.h"

#include <assert.h>
#include <string.h>

#include "model/typed/heading.h"
#include "model/typed/refusals.h"
#include "model/typed/scan.h"

/* What the words of a text show of the way it was written. */
typedef struct {
  int n_words;
  int n_with_comma;
  RkSpan first_with_comma;
  RkSpan first_in_doubt; /* with a comma that is not plainly part of an amount; or empty */
  bool comma_outside_brackets;
  bool comma_after_word; /* 2, 3 */
  bool comma_list;       /* 2,3,5 */
  bool decimal_point;    /* 2.5 */
  bool decimal_comma;    /* 2,5 */
  bool thousands;        /* 1,234.5 */
  bool break_between_words;
} Signs;

typedef struct {
  RkSpan text;
  RkHabit habit;
  RkSymbols symbols;
  RkSpan body; /* the symbols, inside any brackets */
  bool bracketed;
  bool round_brackets;
  Signs signs;
  RkTypedList list;
} Reader;

static bool refuse(Reader *reader, RkRefusal refusal, RkSpan word) {
  const size_t first = (size_t)(word.chars - reader->symbols.chars);
  const size_t start = reader->symbols.starts[first];
  const size_t end = reader->symbols.ends[first + word.length - 1];
  reader->list = (RkTypedList){refusal, {reader->text.chars + start, end - start}};
  return false;
}

static bool holds(RkSpan word, char symbol) {
  return memchr(word.chars, symbol, word.length) != NULL;
}

static bool begin(Reader *reader) {
  if (reader->text.length > RK_MAX_TYPED_BYTES) {
    reader->list.refusal = &rk_refused_text_too_long;
    reader->list.fault = reader->text;
    return false;
  }
  rk_typed_scan(reader->text, &reader->symbols);
  reader->body = rk_symbols_trim((RkSpan){reader->symbols.chars, reader->symbols.length}, " ;");
  return true;
}

/* The next run of symbols, without the commas that only part it from its neighbours. */
static RkSpan take_word(RkSpan *rest, bool *comma_after) {
  for (;;) {
    const RkSpan run = rk_span_word(rest, ";");
    RkSpan word = run;
    while (word.length > 0 && word.chars[word.length - 1] == ',')
      word.length--;
    if (word.length > 0 && word.length < run.length && rest->length > 0)
      *comma_after = true;
    if (word.length > 0 || run.length == 0)
      return word;
  }
}

/* Nobody lists a number as 05 or 000. */
static bool has_padded_part(RkSpan word) {
  for (size_t i = 0; i + 1 < word.length; i++)
    if (word.chars[i] == ',' && word.chars[i + 1] == '0' &&
        rk_symbols_count_digits(word.chars + i + 1) > 1)
      return true;
  return false;
}

static bool has_cents(RkSpan word, char mark) {
  word = rk_symbols_trim(word, ")");
  return word.length > 3 && word.chars[word.length - 3] == mark;
}

/* Whether a word with a comma is plainly no list: $1,200 or 2,50 € or 1,234.56 or 1,05. */
static bool is_one_number(const Reader *reader, RkSpan word) {
  const bool is_money = reader->symbols.is_money;
  const bool grouped = holds(word, '.') || holds(word, RK_SYMBOL_THOUSANDS);
  if (rk_symbols_fit(word, '.') && (is_money || has_cents(word, '.') || has_padded_part(word)))
    return true;
  return rk_symbols_fit(word, ',') &&
         (((is_money || grouped) && has_cents(word, ',')) || has_padded_part(word));
}

/* Whether the body begins like (67.00) or ($1,234.56), and not like (2, 3, 5) or (2,3). */
static bool begins_with_debit(const Reader *reader) {
  RkSpan rest = reader->body;
  RkSpan word = rk_span_cut(&rest, ")");
  if (word.length == reader->body.length)
    return false;
  word.length++;
  if (!rk_symbols_fit(word, '.') && !rk_symbols_fit(word, ','))
    return false;
  return rest.length > 0 || !holds(word, ',') || is_one_number(reader, word);
}

/* Those round the whole list. The closing one may be still to come. */
static void drop_brackets(Reader *reader) {
  RkSpan body = reader->body;
  if (body.length == 0 || begins_with_debit(reader) ||
      (body.chars[0] != RK_SYMBOL_OPEN && body.chars[0] != RK_SYMBOL_OPEN_LIST))
    return;
  rk_span_skip(&body, 1);
  const char last = (char)(body.length > 0 ? body.chars[body.length - 1] : 0);
  if (last == RK_SYMBOL_CLOSE || last == RK_SYMBOL_CLOSE_LIST)
    body.length--;
  reader->round_brackets = reader->body.chars[0] == RK_SYMBOL_OPEN;
  reader->body = rk_symbols_trim(body, " ;");
  reader->bracketed = true;
}

static Signs gather_signs(const Reader *reader) {
  RkSpan rest = reader->body;
  Signs signs = {.break_between_words = holds(rest, RK_SYMBOL_BREAK)};
  for (;;) {
    const RkSpan word = take_word(&rest, &signs.comma_after_word);
    if (word.length == 0)
      return signs;
    const bool by_point = rk_symbols_fit(word, '.');
    const bool by_comma = rk_symbols_fit(word, ',');
    signs.decimal_point |= by_point && !by_comma;
    signs.decimal_comma |= by_comma && !by_point;
    signs.thousands |= by_point != by_comma && holds(word, by_point ? ',' : '.');
    if (holds(word, ',')) {
      /* "2 ,3" is a list, while ",5" at the start is a half. */
      signs.comma_list |= (!by_point && !by_comma && !holds(word, RK_SYMBOL_OTHER)) ||
                          (word.chars[0] == ',' && signs.n_words > 0 && word.chars[-1] == ' ');
      if (signs.n_with_comma++ == 0)
        signs.first_with_comma = word;
      if (signs.first_in_doubt.length == 0 && !is_one_number(reader, word))
        signs.first_in_doubt = word;
      signs.comma_outside_brackets |= word.chars[0] != RK_SYMBOL_OPEN;
    }
    signs.n_words++;
  }
}

static bool has_one_comma(RkSpan word) {
  rk_span_cut(&word, ",");
  return word.length == 0 || !holds(word, ',');
}

/* A text of one word, like 2,5 or 100,200,300. */
static bool settle_lone_word(Reader *reader, RkSpan word) {
  const bool by_habit = reader->habit == RK_HABIT_COMMA && rk_symbols_fit(word, ',');
  const bool is_list = reader->bracketed || !has_one_comma(word) || holds(word, RK_SYMBOL_OTHER);
  reader->signs.comma_list = is_list;
  reader->list.could_be_one_number = is_list && reader->bracketed == reader->round_brackets &&
                                     (rk_symbols_fit(word, '.') || by_habit);
  return is_list || by_habit || refuse(reader, &rk_refused_unclear_comma, word);
}

/* Decides whether the commas inside words part numbers. */
static bool settle_commas(Reader *reader) {
  const Signs *signs = &reader->signs;
  if (signs->n_with_comma == 0 || signs->comma_list)
    return true;
  /* In the brackets of a list, 1,234.56 is two numbers. */
  const bool is_set = reader->bracketed && !reader->symbols.is_money && signs->n_words == 1 &&
                      !has_padded_part(signs->first_with_comma);
  const RkSpan word = is_set ? signs->first_with_comma : signs->first_in_doubt;
  if (word.length == 0)
    return true;
  if (signs->n_words == 1 && word.chars[0] != ',')
    return settle_lone_word(reader, word);
  if (reader->habit == RK_HABIT_COMMA || has_padded_part(signs->first_with_comma))
    return true;

  const bool mixed = signs->comma_after_word && signs->n_with_comma < signs->n_words &&
                     !(holds(word, '.') && rk_symbols_fit(word, '.'));
  const bool pairs = !signs->comma_outside_brackets && !rk_symbols_fit(word, '.'); /* (2,3) (4,5) */
  return !(mixed || pairs) || refuse(reader, &rk_refused_unclear_comma, word);
}

/* In a column, "1 234" may be one number. So may "1 000" anywhere. */
static bool check_spaces(Reader *reader) {
  const RkSymbols *symbols = &reader->symbols;
  for (size_t at = 1; at < symbols->length; at++)
    if (symbols->chars[at] == ' ' && rk_symbols_could_group(symbols, at) &&
        (reader->signs.break_between_words || symbols->chars[at + 1] == '0')) {
      size_t start = at;
      while (start > 0 && rk_symbols_count_digits(symbols->chars + start - 1) > 0)
        start--;
      return refuse(reader, &rk_refused_unclear_space,
                    (RkSpan){symbols->chars + start, at - start + 4});
    }
  return true;
}

/* The decimal mark of one word, or 0 if it is in doubt. Only the likes of 1,234 fit both. */
static char choose_mark(const Reader *reader, RkSpan word) {
  const Signs *signs = &reader->signs;
  if (!rk_symbols_fit(word, ','))
    return '.';
  if (!rk_symbols_fit(word, '.'))
    return ',';
  if (!holds(word, '.') && !holds(word, ','))
    return '.';

  const char own = holds(word, ',') ? ',' : '.';
  if (signs->comma_list)
    return own;
  if (signs->decimal_point != signs->decimal_comma) {
    /* "3.141 2,5" may only be careless, so it takes other thousands to make it 3141. */
    const char shown = signs->decimal_point ? '.' : ',';
    return (char)(shown == own || signs->thousands || reader->symbols.is_money ? shown : 0);
  }
  const char usual = reader->habit == RK_HABIT_COMMA ? ',' : '.';
  return (char)(own == usual || reader->symbols.is_money ? usual : 0);
}

static bool add_number(Reader *reader, RkSpan word) {
  RkTypedList *list = &reader->list;
  const char mark = choose_mark(reader, word);
  if (mark == 0)
    return refuse(reader, &rk_refused_unclear_mark, word);
  RkDecimal number = 0;
  const RkRefusal refusal = rk_symbols_value(word, mark, &number);
  if (refusal != RK_OK)
    return refuse(reader, refusal, word);
  if (list->count == RK_MAX_TYPED_NUMBERS)
    return refuse(reader, &rk_refused_too_many_numbers, word);
  list->numbers[list->count++] = number;
  return true;
}

RkTypedList rk_typed_list(RkSpan text, RkHabit habit) {
  Reader reader = {.text = text, .habit = habit};
  if (text.length <= RK_MAX_TYPED_BYTES)
    reader.list.heading = rk_heading_take(&reader.text);
  if (!begin(&reader))
    return reader.list;
  drop_brackets(&reader);
  reader.signs = gather_signs(&reader);
  if (!settle_commas(&reader) || !check_spaces(&reader))
    return reader.list;

  for (RkSpan rest = reader.body;;) {
    const RkSpan word = reader.signs.comma_list ? rk_span_word(&rest, ";,")
                                                : take_word(&rest, &reader.signs.comma_after_word);
    if (word.length == 0 || !add_number(&reader, word))
      return reader.list;
  }
}

RkRefusal rk_typed_number(RkSpan text, RkHabit habit, RkDecimal *number) {
  Reader reader = {.text = text, .habit = habit};
  if (!begin(&reader))
    return reader.list.refusal;
  if (reader.body.length == 0)
    return &rk_refused_no_number;
  if (add_number(&reader, rk_symbols_join(&reader.symbols)))
    *number = reader.list.numbers[0];
  return reader.list.refusal;
}

RkRefusal rk_typed_whole(RkSpan text, RkHabit habit, int64_t *number) {
  RkDecimal decimal = 0;
  const RkRefusal refusal = rk_typed_number(text, habit, &decimal);
  if (refusal == &rk_refused_too_many_places || decimal % RK_DECIMAL_ONE != 0)
    return &rk_refused_not_whole;
  if (refusal == RK_OK)
    *number = decimal / RK_DECIMAL_ONE;
  return refusal;
}

void rk_typed_write(const RkDecimal *numbers, int count, RkHabit habit, RkText *text) {
  assert(count >= 0);
  const size_t start = text->length;
  for (int i = 0; i < count; i++) {
    if (i > 0)
      rk_text_add_char(text, ' ');
    rk_decimal_write(numbers[i], text);
  }
  for (size_t at = start; habit == RK_HABIT_COMMA && at < text->length; at++)
    if (text->chars[at] == '.')
      text->chars[at] = ',';
}
