#include "model/mastermind/marking.h"

RkMove rk_marking_next(const RkNotes *notes, int digit, int place) {
  const RkMark mark = rk_notes_mark(notes, digit, place);
  const RkMark next = (RkMark)((mark + 1) % (RK_MARK_CERTAIN + 1));
  if (place == RK_ANY_PLACE)
    return rk_mastermind_mark_move(digit, next);
  const bool erases = next == RK_MARK_NONE;
  const RkFact fact = rk_mark_fact(digit, place, erases ? mark : next);
  return rk_mastermind_facts_move(erases ? RK_MASTERMIND_ERASE : RK_MASTERMIND_NOTE, &fact, 1);
}

RkMove rk_marking_next_for_peg(const RkNotes *notes, RkCodeSize size, int digit, int place) {
  if (rk_notes_mark(notes, digit, place) == RK_MARK_CERTAIN) {
    const RkFact both[] = {rk_mark_fact(digit, place, RK_MARK_CERTAIN),
                           rk_mark_fact(digit, RK_ANY_PLACE, RK_MARK_CERTAIN)};
    return rk_mastermind_facts_move(RK_MASTERMIND_ERASE, both, 2);
  }
  const bool is_in = rk_notes_read(notes, size, digit, RK_ANY_PLACE) == RK_MARK_CERTAIN;
  return rk_marking_next(notes, digit, is_in ? place : RK_ANY_PLACE);
}
