#include "model/mastermind/notes.h"

#include <string.h>

/* The mark that says the same of each of the fact's digits, if there is one. */
static RkMark mark_for(RkFact fact) {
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
  if (mark_for(fact) != RK_MARK_NONE)
    set_marks(notes, fact, RK_MARK_NONE);
  for (int i = notes->n_counts - 1; i >= 0; i--)
    if (rk_fact_equal(notes->counts[i], fact))
      remove_count(notes, i);
}

void rk_notes_write(RkNotes *notes, RkFact fact) {
  if (mark_for(fact) != RK_MARK_NONE) {
    set_marks(notes, fact, mark_for(fact));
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
    if (notes->digits[digit] == RK_MARK_CERTAIN)
      facts[count++] = (RkFact){RK_FACT_AT_LEAST, rk_digit(digit), 1};
    else if (notes->digits[digit] == RK_MARK_RULED_OUT)
      facts[count++] = (RkFact){RK_FACT_AT_MOST, rk_digit(digit), 0};
    for (int place = 0; place < RK_CODE_MAX_LENGTH; place++) {
      const RkMark mark = notes->places[place][digit];
      if (mark != RK_MARK_NONE)
        facts[count++] =
            (RkFact){mark == RK_MARK_CERTAIN ? RK_FACT_AT : RK_FACT_NOT_AT, rk_digit(digit), place};
    }
  }
  for (int i = 0; i < notes->n_counts; i++)
    facts[count++] = notes->counts[i];
  return count;
}
