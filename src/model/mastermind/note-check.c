#include "model/mastermind/note-check.h"

#include <assert.h>

RkNoteCheck rk_notes_check(const RkNotes *notes, const RkCodePosition *position) {
  const RkCodeSize size = position->rules.size;
  assert(rk_code_size_check(size) == RK_SIZE_OK);
  RkNoteCheck check = {0};

  /* The facts on which all the codes so far agree, and what they agree on. */
  RkFact facts[RK_MAX_NOTED_FACTS];
  bool holds[RK_MAX_NOTED_FACTS] = {0};
  int count = rk_notes_list(notes, facts);
  bool has_code = false;
  RkCode code = rk_code_at(size, 0);
  do {
    if (!rk_code_fits(position, code))
      continue;
    for (int i = count - 1; i >= 0; i--) {
      if (!has_code) {
        holds[i] = rk_fact_holds(facts[i], code);
      } else if (holds[i] != rk_fact_holds(facts[i], code)) {
        rk_notes_write(&check.unproved, facts[i]);
        check.n_unproved++;
        facts[i] = facts[--count];
        holds[i] = holds[count];
      }
    }
    has_code = true;
  } while (count > 0 && rk_code_next(size, &code));

  for (int i = 0; i < count; i++) {
    if (!holds[i]) {
      rk_notes_write(&check.wrong, facts[i]);
      check.n_wrong++;
    }
  }
  return check;
}
