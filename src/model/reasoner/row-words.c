/* The words for reasons that lie in one row. */
#include "model/reasoner/telling.h"

/* The count decides the plural. It comes last, so that a singular can spell it out. */
static void write_of_row(const RkTelling *telling, RkPlural english, RkPhrase list, int count) {
  rk_write_plural(telling->writer, english, count,
                  (RkPhrase[]){telling->row, list, rk_phrase_number(count)});
}

static void write_count_of_row(const RkTelling *telling, RkPlural english, int count) {
  write_of_row(telling, english, rk_phrase_number(count), count);
}

bool rk_tell_row_full_of_digits(const RkTelling *telling) {
  const RkTally row = rk_tally_of_row(telling->clue, RK_COPIES);
  const RkPhrase right = rk_telling_had(telling, row.cells);
  if (telling->link->upshot.is_broken)
    write_of_row(
        telling,
        /* Translators: a right digit is one that earns a bull or a hit. Sentences like this
           take the number of a row, a list of digits, and a count. */
        PLURAL(RK_PLURAL("But then the code has %2$s, and row %1$d has only one right digit.",
                         "But then the code has %2$s, and row %1$d has only %3$d right digits.")),
        right, row.count);
  else if (row.count == 0)
    rk_write(telling->writer, N_("Row %d has no right digit."), &telling->row);
  else if (right.count == row.count)
    write_of_row(telling,
                 PLURAL(RK_PLURAL("Row %1$d has only one right digit, and that is %2$s.",
                                  "Row %1$d has only %3$d right digits, and those are %2$s.")),
                 right, row.count);
  else if (right.count > 0)
    write_of_row(telling,
                 PLURAL(RK_PLURAL("Row %1$d has only one right digit, and the code has %2$s.",
                                  "Row %1$d has only %3$d right digits, and the code has %2$s.")),
                 right, row.count);
  else
    write_count_of_row(telling,
                       PLURAL(RK_PLURAL("Row %1$d has only one right digit.",
                                        "Row %1$d has only %2$d right digits.")),
                       row.count);
  return true;
}

bool rk_tell_row_needs_digits(const RkTelling *telling) {
  const RkTally row = rk_tally_of_row(telling->clue, RK_COPIES);
  const RkTally left = rk_tally_left(row, telling->known, RK_COPIES);
  const RkPhrase wrong = rk_telling_lacked(telling, row.cells);
  if (telling->link->upshot.is_broken)
    write_of_row(telling,
                 PLURAL(RK_PLURAL("But without %2$s, row %1$d cannot have its right digit.",
                                  "But without %2$s, row %1$d cannot have its %3$d right digits.")),
                 wrong, row.count);
  else if (row.count == telling->clue->guess.length)
    rk_write(telling->writer, N_("Every digit in row %d is right."), &telling->row);
  else if (left.count == rk_cells_count(left.cells))
    write_of_row(
        telling,
        PLURAL(RK_PLURAL("Row %1$d has one right digit, and the code does not have %2$s.",
                         "Row %1$d has %3$d right digits, and the code does not have %2$s.")),
        wrong, row.count);
  else
    write_of_row(
        telling,
        PLURAL(RK_PLURAL("Without %2$s, row %1$d could not have its right digit.",
                         "Without %2$s, row %1$d could not have its %3$d right digits.")),
        rk_phrase_copies(telling->book, telling->link->upshot.gain.yes[RK_COPIES], RK_JOIN_OR),
        row.count);
  return true;
}

bool rk_tell_row_full_of_bulls(const RkTelling *telling) {
  const RkTally row = rk_tally_of_row(telling->clue, RK_PLACES);
  const RkCells bulls = row.cells & telling->known->yes[RK_PLACES];
  const RkPhrase placed = rk_phrase_places(telling->book, bulls, RK_JOIN_AND);
  if (telling->link->upshot.is_broken)
    write_of_row(telling,
                 PLURAL(RK_PLURAL("But then the code has %2$s, and row %1$d has only one bull.",
                                  "But then the code has %2$s, and row %1$d has only %3$d bulls.")),
                 placed, row.count);
  else if (row.count == 0)
    rk_write(telling->writer, N_("Row %d has no bulls."), &telling->row);
  else
    write_of_row(telling,
                 PLURAL(RK_PLURAL("Row %1$d has only one bull, and that is %2$s.",
                                  "Row %1$d has only %3$d bulls, and those are %2$s.")),
                 placed, row.count);
  if (rk_claims_count(telling->link->upshot.gain) <= RK_MOST_NAMED)
    return true;
  rk_write(telling->writer,
           row.count == 0 ? N_("So none of its digits is in the right place.")
                          : N_("So none of its other digits is in the right place."),
           NULL);
  return false;
}

/* The numbers of the places that these cells lie in. */
static RkPhrase list_places(const RkTelling *telling, RkCells cells) {
  RkList list = {telling->book};
  for (int place = 0; place < RK_CODE_MAX_LENGTH; place++)
    if ((cells & RK_FIRST_CELLS << place) != 0)
      rk_list_add_number(&list, place + 1);
  return rk_list_join(&list, RK_JOIN_OR);
}

bool rk_tell_row_needs_bulls(const RkTelling *telling) {
  const RkTally row = rk_tally_of_row(telling->clue, RK_PLACES);
  const RkCells misplaced = row.cells & telling->known->no[RK_PLACES];
  const RkDigits digits = rk_cells_digits(misplaced);
  if (telling->link->upshot.is_broken)
    write_count_of_row(
        telling,
        PLURAL(RK_PLURAL("But row %1$d has a bull, and no digit is left to be it.",
                         "But row %1$d has %2$d bulls, and too few digits are left to be them.")),
        row.count);
  else if (misplaced == 0)
    rk_write(telling->writer, N_("Every digit in row %d is a bull."), &telling->row);
  else if ((digits & rk_cells_digits(row.cells & ~misplaced)) == 0)
    write_of_row(telling,
                 PLURAL(RK_PLURAL("Row %1$d has one bull, and it cannot be %2$s.",
                                  "Row %1$d has %3$d bulls, and none of them can be %2$s.")),
                 rk_phrase_digits(telling->book, digits, RK_JOIN_OR), row.count);
  else
    write_of_row(
        telling,
        /* Translators: here the list is of places, like "1, 2 or 4". */
        PLURAL(RK_PLURAL("Row %1$d has one bull, and it cannot be in place %2$s.",
                         "Row %1$d has %3$d bulls, and none of them can be in place %2$s.")),
        list_places(telling, misplaced), row.count);
  return true;
}

/* False if the usual words do as well. */
static bool conclude_from_hits(const RkTelling *telling) {
  const RkClaims gain = telling->link->upshot.gain;
  const RkCells in = gain.yes[RK_PLACES];
  const RkPhrase digits = rk_telling_digits(telling, in | gain.no[RK_PLACES] | gain.no[RK_COPIES]);
  if ((gain.no[RK_COPIES] & RK_FIRST_CELLS) != 0)
    rk_write(telling->writer, N_("Since %s cannot be a bull there, it is out."), &digits);
  else if (rk_cells_count(in) == 1)
    rk_write(telling->writer, N_("Since %1$s is in the code, it is in place %2$s."),
             (RkPhrase[]){digits, list_places(telling, in)});
  else if (rk_cells_count(gain.no[RK_PLACES]) > RK_MOST_NAMED)
    rk_write_plural(telling->writer,
                    PLURAL(RK_PLURAL("So %s is either where that row has it, or out.",
                                     "So each of %s is either where that row has it, or out.")),
                    digits.count, &digits);
  else
    return false;
  return true;
}

bool rk_tell_hits(const RkTelling *telling) {
  const RkPhrase digits = rk_telling_digits(telling, rk_infer_hits(telling->known, telling->clue));
  if (telling->link->upshot.is_broken) {
    rk_write(telling->writer, N_("But then row %1$d has too many hits, with %2$s."),
             (RkPhrase[]){telling->row, digits});
    return true;
  }
  if (telling->clue->score.hits == 0)
    rk_write(telling->writer, N_("Row %d has no hits, so any right digit in it is a bull."),
             &telling->row);
  else
    write_of_row(telling,
                 PLURAL(RK_PLURAL(
                     "Row %1$d’s only hit is %2$s, so any other right digit in it is a bull.",
                     "Row %1$d’s only hits are %2$s, so any other right digit in it is a bull.")),
                 digits, digits.count);
  return !conclude_from_hits(telling);
}
