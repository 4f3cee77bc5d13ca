#include "model/reasoner/phrase.h"

#include <stdlib.h>

/* Whatever is not a placeholder is copied as it is. */
static void fill_in(RkText *text, const char *format, const RkPhrase *phrases) {
  int next = 0;
  while (*format != '\0') {
    const bool is_numbered = format[0] == '%' && format[1] >= '1' && format[1] <= '9';
    const char *type = format + (is_numbered && format[2] == '$' ? 3 : 1);
    if (format[0] == '%' && (*type == 's' || *type == 'd')) {
      rk_text_add(text, phrases[is_numbered ? format[1] - '1' : next++].text);
      format = type + 1;
    } else {
      rk_text_add_char(text, *format++);
    }
  }
}

static const char *translate(const RkPhrasebook *book, const char *english) {
  return book != NULL ? book->text(english) : english;
}

static void add_sentence(RkText *text, const char *format, const RkPhrase *phrases) {
  if (text->length > 0)
    rk_text_add_char(text, ' ');
  fill_in(text, format, phrases);
}

void rk_write(RkWriter writer, const char *english, const RkPhrase *phrases) {
  add_sentence(writer.text, translate(writer.book, english), phrases);
}

void rk_write_plural(RkWriter writer, RkPlural english, int count, const RkPhrase *phrases) {
  const char *untranslated = count == 1 ? english.one : english.other;
  add_sentence(writer.text,
               writer.book != NULL ? writer.book->plural(english, count) : untranslated, phrases);
}

static RkPhrase take_text(RkText text, int count) {
  RkPhrase phrase = {.count = count};
  rk_span_copy((RkSpan){text.length > 0 ? text.chars : "", text.length}, phrase.text,
               sizeof phrase.text);
  free(text.chars);
  return phrase;
}

RkPhrase rk_phrase_fill(const RkPhrasebook *book, const char *english, const RkPhrase *phrases) {
  RkText text = {0};
  fill_in(&text, translate(book, english), phrases);
  return take_text(text, 1);
}

RkPhrase rk_phrase_number(int number) {
  RkText text = {0};
  rk_text_add_int(&text, number);
  return take_text(text, number);
}

static RkPhrase join_last(const RkList *list, const char *english) {
  if (list->n_items < 2)
    return list->last;
  RkPhrase joined = rk_phrase_fill(list->book, english, (RkPhrase[]){list->so_far, list->last});
  joined.count = list->so_far.count + list->last.count;
  return joined;
}

static void add_item(RkList *list, RkPhrase item, int count) {
  /* Translators: joins the items of a list, but for the last one: "1, 2 and 3". */
  list->so_far = join_last(list, N_("%1$s, %2$s"));
  list->last = item;
  list->last.count = count;
  list->n_items++;
}

void rk_list_add(RkList *list, RkPhrase item) {
  add_item(list, item, 1);
}

void rk_list_add_number(RkList *list, int number) {
  add_item(list, rk_phrase_number(number), 1);
}

RkPhrase rk_list_join(const RkList *list, RkJoin join) {
  /* Translators: ends a list, as in "1, 2 and 3". */
  const char *and_last = N_("%1$s and %2$s");
  /* Translators: ends a list, as in "the code does not have 1, 2 or 3". */
  const char *or_last = N_("%1$s or %2$s");
  return join_last(list, join == RK_JOIN_AND ? and_last : or_last);
}

RkPhrase rk_phrase_digits(const RkPhrasebook *book, RkDigits digits, RkJoin join) {
  RkList list = {book};
  for (int digit = 0; digit < RK_CODE_MAX_SYMBOLS; digit++)
    if (rk_digits_have(digits, digit))
      rk_list_add_number(&list, digit);
  return rk_list_join(&list, join);
}

static void add_copies(RkList *list, int digit, int copies) {
  static const char *const several[RK_CODE_MAX_LENGTH - 1] = {
      /* Translators: these five stand in lists, as in "the code has 7 and two 5s". %d is a digit.
       */
      N_("two %ds"), N_("three %ds"), N_("four %ds"), N_("five %ds"), N_("six %ds")};
  const RkPhrase one = rk_phrase_number(digit);
  add_item(list, copies > 1 ? rk_phrase_fill(list->book, several[copies - 2], &one) : one, copies);
}

RkPhrase rk_phrase_copies(const RkPhrasebook *book, RkCells copies, RkJoin join) {
  RkList list = {book};
  for (int digit = 0; digit < RK_CODE_MAX_SYMBOLS; digit++)
    for (int count = 1; count <= RK_CODE_MAX_LENGTH; count++)
      if (rk_cells_line(copies, digit) >> (count - 1) == 1)
        add_copies(&list, digit, count);
  return rk_list_join(&list, join);
}

RkPhrase rk_phrase_lacked(const RkPhrasebook *book, RkCells copies) {
  RkCells fewest = 0;
  for (int digit = 0; digit < RK_CODE_MAX_SYMBOLS; digit++) {
    const unsigned line = rk_cells_line(copies, digit);
    fewest |= rk_cells_in_line(digit, line & -line);
  }
  return rk_phrase_copies(book, fewest, RK_JOIN_OR);
}

RkPhrase rk_phrase_places(const RkPhrasebook *book, RkCells places, RkJoin join) {
  /* Translators: stands in lists, as in "the code has 7 in place 1 and 5 in place 3". */
  const char *in_place = N_("%1$d in place %2$d");
  RkList list = {book};
  for (int place = 0; place < RK_CODE_MAX_LENGTH; place++)
    for (int digit = 0; digit < RK_CODE_MAX_SYMBOLS; digit++)
      if (rk_cells_line(places, digit) >> place & 1U)
        rk_list_add(&list, rk_phrase_fill(
                               book, in_place,
                               (RkPhrase[]){rk_phrase_number(digit), rk_phrase_number(place + 1)}));
  return rk_list_join(&list, join);
}
