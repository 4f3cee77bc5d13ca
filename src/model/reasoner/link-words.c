#include "model/reasoner/link-words.h"

#include "model/mastermind/clues.h"
#include "model/reasoner/conclusion-words.h"
#include "model/reasoner/telling.h"

enum {
  MOST_LISTED_CODES = 6
};

RkPhrase rk_phrase_rows(const RkPhrasebook *book, const bool *rows, int n_rows) {
  RkList list = {book};
  for (int row = 0; row < n_rows; row++)
    if (rows[row])
      rk_list_add_number(&list, row + 1);
  return rk_list_join(&list, RK_JOIN_AND);
}

/* The reasons in this file look at no row, only at what is known. */

static bool tell_code_full(const RkTelling *telling) {
  const RkPhrase digits = rk_telling_had(telling, telling->real);
  const RkCells ruled_out = telling->link->upshot.gain.no[RK_COPIES];
  if (telling->link->upshot.is_broken) {
    rk_write(telling->writer, N_("But then the code has too many digits: %s."), &digits);
    return true;
  }
  if (digits.count < telling->position->rules.size.length) {
    rk_write(telling->writer, N_("With %1$s in the code, there is no room for %2$s."),
             (RkPhrase[]){digits, rk_phrase_lacked(telling->book, ruled_out)});
    return false;
  }
  rk_write(telling->writer, N_("The code is made of %s."), &digits);
  if (rk_digits_count(rk_cells_digits(ruled_out)) <= RK_MOST_NAMED)
    return true;
  rk_write(telling->writer, N_("So it has nothing else."), NULL);
  return false;
}

static bool tell_code_needs(const RkTelling *telling) {
  rk_write(telling->writer,
           telling->link->upshot.is_broken
               ? N_("But then too few digits are left to fill the code.")
               : N_("Just enough digits are left to fill the code."),
           NULL);
  return true;
}

static bool tell_last_digit(const RkTelling *telling) {
  rk_write(telling->writer,
           telling->link->upshot.is_broken ? N_("But then no digit is left for place %d.")
                                           : N_("Only one digit is left for place %d."),
           (RkPhrase[]){rk_phrase_number(telling->link->inference.subject + 1)});
  return true;
}

static bool tell_last_place(const RkTelling *telling) {
  const RkPhrase digit =
      rk_telling_had(telling, rk_cells_in_line(telling->link->inference.subject, RK_LINE));
  const RkPlural broken =
      RK_PLURAL("But then no place is left for %s.", "But then too few places are left for %s.");
  const RkPlural last = RK_PLURAL("The code has %s, and only one place is left for it.",
                                  "The code has %s, and just enough places are left for them.");
  rk_write_plural(telling->writer, telling->link->upshot.is_broken ? broken : last, digit.count,
                  &digit);
  return true;
}

static bool tell_no_place(const RkTelling *telling) {
  const RkPhrase digit = rk_phrase_lacked(telling->book, telling->link->upshot.gain.no[RK_COPIES]);
  rk_write_plural(telling->writer,
                  PLURAL(RK_PLURAL("No place is left for %s.", "Too few places are left for %s.")),
                  digit.count, &digit);
  return true;
}

static bool tell_clash(const RkTelling *telling) {
  const RkCells clashing = telling->known->yes[RK_COPIES] & telling->known->no[RK_COPIES];
  rk_write(telling->writer, N_("But then %s is in too many places."),
           (RkPhrase[]){rk_telling_digits(telling, clashing & -clashing)});
  return true;
}

static bool tell_supposition(const RkTelling *telling) {
  rk_write_supposition(telling->writer, telling->link->upshot.gain);
  return false;
}

static bool tell_codes(const RkTelling *telling) {
  RkCode codes[MOST_LISTED_CODES + 1];
  const int count = rk_clues_list(telling->position, RK_NO_CLUE, codes, MOST_LISTED_CODES + 1);
  RkList list = {telling->book};
  for (int i = 0; i < count; i++) {
    RkPhrase code = {0};
    rk_code_format(codes[i], code.text);
    rk_list_add(&list, code);
  }
  if (count > MOST_LISTED_CODES)
    rk_write(telling->writer, N_("Try every code that fits the rows: they all agree on one thing."),
             NULL);
  else
    rk_write_plural(telling->writer,
                    PLURAL(RK_PLURAL("Try every code: only %s fits all the rows.",
                                     "Try every code: only %s fit all the rows.")),
                    count, (RkPhrase[]){rk_list_join(&list, RK_JOIN_AND)});
  return true;
}

void rk_write_link(RkWriter writer, const RkCodePosition *position, const RkLink *link) {
  static RkTeller *const tellers[] = {
      [RK_IDEA_NO_RIGHT_DIGIT] = rk_tell_row_full_of_digits,
      [RK_IDEA_ROW_NEEDS_BULLS] = rk_tell_row_needs_bulls,
      [RK_IDEA_NO_BULLS] = rk_tell_row_full_of_bulls,
      [RK_IDEA_ROW_NEEDS_DIGITS] = rk_tell_row_needs_digits,
      [RK_IDEA_LAST_PLACE] = tell_last_place,
      [RK_IDEA_LAST_DIGIT] = tell_last_digit,
      [RK_IDEA_CODE_NEEDS] = tell_code_needs,
      [RK_IDEA_ROW_FULL_OF_DIGITS] = rk_tell_row_full_of_digits,
      [RK_IDEA_CODE_FULL] = tell_code_full,
      [RK_IDEA_ROW_FULL_OF_BULLS] = rk_tell_row_full_of_bulls,
      [RK_IDEA_NO_PLACE] = tell_no_place,
      [RK_IDEA_NO_BULL_SO_OUT] = rk_tell_hits,
      [RK_IDEA_IN_SO_BULL] = rk_tell_hits,
      [RK_IDEA_STAYS_PUT] = rk_tell_hits,
      [RK_IDEA_GROUP] = rk_tell_group,
      [RK_IDEA_COUNT] = rk_tell_count,
      [RK_IDEA_GROUP_IN_ROW] = rk_tell_group_in_row,
      [RK_IDEA_COMPARE_DIGITS] = rk_tell_comparison,
      [RK_IDEA_COMPARE_BULLS] = rk_tell_comparison,
      [RK_IDEA_SUPPOSE] = tell_supposition,
      [RK_IDEA_CLASH] = tell_clash,
      [RK_IDEA_LIST_CODES] = tell_codes,
  };
  const int row = link->inference.rows[0];
  const RkTelling telling = {
      .writer = writer,
      .book = writer.book,
      .position = position,
      .link = link,
      .known = &link->before,
      .real = rk_cells_possible(position->rules.size, RK_COPIES),
      .clue = link->inference.n_rows > 0 ? &position->clues[row] : NULL,
      .row = rk_phrase_number(row + 1),
  };
  if (tellers[link->inference.idea](&telling))
    rk_write_conclusion(writer, link->upshot);
}
