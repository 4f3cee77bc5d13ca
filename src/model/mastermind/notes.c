#include "model/mastermind/notes.h"

#include <assert.h>
#include <string.h>

RkMark rk_fact_mark(RkFact fact) {
  if (rk_fact_is_about_place(fact))
    return fact.kind == RK_FACT_AT ? RK_MARK_CERTAIN : RK_MARK_RULED_OUT;
  if (fact.number == 0 && fact.kind != RK_FACT_AT_LEAST)
    return RK_MARK_RULED_OUT;
  if (fact.number == 1 && fact.kind == RK_FACT_AT_LEAST && rk_digits_count(fact.digits) == 1)
    return RK_MARK_CERTAIN;
  return RK_MARK_NONE;
}

static void set_marks(RkNotes *notes, RkFact fact, RkMark mark) {
  RkMark *marks = rk_fact_is_about_place(fact) ? notes->places[fact.number] : notes->digits;
  for (int digit = 0; digit < RK_CODE_MAX_SYMBOLS; digit++)
    if (rk_digits_have(fact.digits, digit))
      marks[digit] = mark;
}

static void remove_count(RkNotes *notes, int index) {
  notes->n_counts--;
  memmove(&notes->counts[index], &notes->counts[index + 1],
          (size_t)(notes->n_counts - index) * sizeof(RkFact));
  notes->counts[notes->n_counts] = (RkFact){0};
}

void rk_notes_erase(RkNotes *notes, RkFact fact) {
  if (rk_fact_mark(fact) != RK_MARK_NONE)
    set_marks(notes, fact, RK_MARK_NONE);
  for (int i = notes->n_counts - 1; i >= 0; i--)
    if (rk_fact_equal(notes->counts[i], fact))
      remove_count(notes, i);
}

void rk_notes_write(RkNotes *notes, RkFact fact) {
  if (rk_fact_mark(fact) != RK_MARK_NONE) {
    set_marks(notes, fact, rk_fact_mark(fact));
    return;
  }
  rk_notes_erase(notes, fact);
  if (notes->n_counts == RK_MAX_COUNT_NOTES)
    remove_count(notes, 0);
  notes->counts[notes->n_counts++] = fact;
}

int rk_notes_list(const RkNotes *notes, RkFact facts[RK_MAX_NOTED_FACTS]) {
  int count = 0;
  for (int digit = 0; digit < RK_CODE_MAX_SYMBOLS; digit++) {
    for (int place = RK_ANY_PLACE; place < RK_CODE_MAX_LENGTH; place++) {
      const RkMark mark = rk_notes_mark(notes, digit, place);
      if (mark != RK_MARK_NONE)
        facts[count++] = rk_mark_fact(digit, place, mark);
    }
  }
  for (int i = 0; i < notes->n_counts; i++)
    facts[count++] = notes->counts[i];
  return count;
}

RkFact rk_mark_fact(int digit, int place, RkMark mark) {
  assert(mark != RK_MARK_NONE);
  const bool certain = mark == RK_MARK_CERTAIN;
  if (place == RK_ANY_PLACE)
    return (RkFact){certain ? RK_FACT_AT_LEAST : RK_FACT_AT_MOST, rk_digit(digit), certain};
  return (RkFact){certain ? RK_FACT_AT : RK_FACT_NOT_AT, rk_digit(digit), place};
}

RkMark rk_notes_mark(const RkNotes *notes, int digit, int place) {
  assert(digit >= 0 && digit < RK_CODE_MAX_SYMBOLS);
  assert(place >= RK_ANY_PLACE && place < RK_CODE_MAX_LENGTH);
  return place == RK_ANY_PLACE ? notes->digits[digit] : notes->places[place][digit];
}

static bool has_a_place(const RkNotes *notes, int digit) {
  for (int place = 0; place < RK_CODE_MAX_LENGTH; place++)
    if (notes->places[place][digit] == RK_MARK_CERTAIN)
      return true;
  return false;
}

static bool is_settled(const RkNotes *notes, int place) {
  for (int digit = 0; digit < RK_CODE_MAX_SYMBOLS; digit++)
    if (notes->places[place][digit] == RK_MARK_CERTAIN)
      return true;
  return false;
}

static bool is_counted_in(const RkNotes *notes, int digit) {
  for (int i = 0; i < notes->n_counts; i++)
    if (notes->counts[i].digits == rk_digit(digit) && notes->counts[i].number > 0 &&
        notes->counts[i].kind != RK_FACT_AT_MOST)
      return true;
  return false;
}

static RkMark read_place(const RkNotes *notes, RkCodeSize size, int digit, int place) {
  if (notes->places[place][digit] != RK_MARK_NONE)
    return notes->places[place][digit];
  const bool is_barred = notes->digits[digit] == RK_MARK_RULED_OUT || is_settled(notes, place) ||
                         (!size.repeats && has_a_place(notes, digit));
  return is_barred ? RK_MARK_RULED_OUT : RK_MARK_NONE;
}

static RkMark read_digit(const RkNotes *notes, RkCodeSize size, int digit) {
  if (notes->digits[digit] != RK_MARK_NONE)
    return notes->digits[digit];
  if (has_a_place(notes, digit) || is_counted_in(notes, digit))
    return RK_MARK_CERTAIN;
  for (int place = 0; place < size.length; place++)
    if (read_place(notes, size, digit, place) == RK_MARK_NONE)
      return RK_MARK_NONE;
  return RK_MARK_RULED_OUT;
}

RkMark rk_notes_read(const RkNotes *notes, RkCodeSize size, int digit, int place) {
  assert(digit >= 0 && digit < RK_CODE_MAX_SYMBOLS && place >= RK_ANY_PLACE && place < size.length);
  return place == RK_ANY_PLACE ? read_digit(notes, size, digit)
                               : read_place(notes, size, digit, place);
}

bool rk_notes_have_count(const RkNotes *notes, RkFact fact) {
  for (int i = 0; i < notes->n_counts; i++)
    if (rk_fact_equal(notes->counts[i], fact))
      return true;
  return false;
}

bool rk_notes_are_blank(const RkNotes *notes) {
  RkFact facts[RK_MAX_NOTED_FACTS];
  return rk_notes_list(notes, facts) == 0;
}
