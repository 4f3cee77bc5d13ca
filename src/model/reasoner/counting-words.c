/* The words for reasons that count across rows, or compare two of them. */
#include "model/reasoner/telling.h"

bool rk_tell_group(const RkTelling *telling) {
  const RkTally group = telling->link->inference.group;
  const RkClaims gain = telling->link->upshot.gain;
  const RkPhrase digits = rk_telling_digits(telling, group.cells);
  if (telling->link->upshot.is_broken) {
    rk_write(telling->writer,
             group.count == 1 ? N_("But exactly one of %s is in.")
                              : N_("But exactly two of %s are in."),
             &digits);
    return true;
  }
  rk_write(telling->writer,
           group.count == 1 ? N_("Exactly one of %s is in.") : N_("Exactly two of %s are in."),
           &digits);
  if (gain.no[RK_COPIES] != 0)
    rk_write(telling->writer, N_("With %1$s in, that rules out %2$s."),
             (RkPhrase[]){rk_telling_had(telling, group.cells),
                          rk_telling_digits(telling, gain.no[RK_COPIES])});
  else
    rk_write(telling->writer, N_("Without %1$s, that leaves %2$s."),
             (RkPhrase[]){rk_telling_lacked(telling, group.cells),
                          rk_telling_digits(telling, gain.yes[RK_COPIES])});
  return false;
}

bool rk_tell_group_in_row(const RkTelling *telling) {
  const RkTally row = rk_tally_of_row(telling->clue, RK_COPIES);
  const RkTally group = rk_tally_left(telling->link->inference.group, telling->known, RK_COPIES);
  const RkCells in = row.cells & telling->known->yes[RK_COPIES];
  rk_write_plural(telling->writer,
                  /* Translators: a row, a list of digits, how many of those are right, and how many
                     in the whole row. */
                  PLURAL(RK_PLURAL("Row %1$d has one right digit, and %2$s account for %3$d.",
                                   "Row %1$d has %4$d right digits, and %2$s account for %3$d.")),
                  row.count,
                  (RkPhrase[]){telling->row, rk_telling_digits(telling, group.cells | in),
                               rk_phrase_number(group.count + rk_cells_count(in)),
                               rk_phrase_number(row.count)});
  return true;
}

bool rk_tell_count(const RkTelling *telling) {
  const RkInference *inference = &telling->link->inference;
  RkTally tallies[RK_MAX_CITED_ROWS];
  RkList rows = {telling->book};
  for (int i = 0; i < inference->n_rows; i++) {
    tallies[i] = rk_tally_of_row(&telling->position->clues[inference->rows[i]], RK_COPIES);
    rk_list_add_number(&rows, inference->rows[i] + 1);
  }
  bool overlap;
  const RkTally held = rk_infer_held(telling->known, tallies, inference->n_rows, &overlap);
  const RkPhrase others = rk_telling_had(telling, ~held.cells);
  const RkPhrase phrases[] = {rk_list_join(&rows, RK_JOIN_AND), rk_phrase_number(held.count),
                              rk_phrase_number(telling->position->rules.size.length), others};
  const RkPlural alone =
      /* Translators: a row or a list of rows, a count, and the code's length, from 3 to 6. */
      RK_PLURAL("Row %1$s holds %2$d of the code’s %3$d digits.",
                "Rows %1$s hold %2$d of the code’s %3$d digits between them.");
  const RkPlural with_others =
      RK_PLURAL("Row %1$s holds %2$d of the code’s %3$d digits, and the code also has %4$s.",
                "Rows %1$s hold %2$d of the code’s %3$d digits, and the code also has %4$s.");
  if (overlap)
    rk_write(telling->writer, N_("Rows %1$s hold at most %2$d of the code’s %3$d digits."),
             phrases);
  else
    rk_write_plural(telling->writer, others.count > 0 ? with_others : alone, inference->n_rows,
                    phrases);
  return true;
}

/* One peg that differs between two rows, with what is known of it. */
static void add_change(RkList *list, const RkTelling *telling, RkGrid grid, RkCells cell) {
  static const char *const notes[RK_N_GRIDS][2] = {
      /* Translators: these four are a digit in a list, with what is known of it. */
      [RK_COPIES] = {N_("%s (in)"), N_("%s (out)")},
      [RK_PLACES] = {N_("%s (a bull)"), N_("%s (no bull)")},
  };
  RkPhrase peg = rk_telling_digits(telling, cell);
  if (grid == RK_COPIES && (cell & RK_FIRST_CELLS) == 0)
    /* Translators: in a list, a digit that comes more than once: "5 and another 5". */
    peg = rk_phrase_fill(telling->book, N_("another %s"), &peg);
  if ((cell & (telling->known->yes[grid] | telling->known->no[grid])) != 0)
    peg = rk_phrase_fill(telling->book, notes[grid][(cell & telling->known->no[grid]) != 0], &peg);
  rk_list_add(list, peg);
}

/* The pegs that one guess has and the other lacks, from left to right. */
static RkPhrase list_changes(const RkTelling *telling, RkCode guess, RkCode other, RkGrid grid) {
  RkList list = {telling->book};
  RkCells passed = rk_cells_of_code(other, grid);
  for (guess.length = 1; guess.length <= other.length; guess.length++) {
    const RkCells cell = rk_cells_of_code(guess, grid) & ~passed;
    if (cell != 0)
      add_change(&list, telling, grid, cell);
    passed |= cell;
  }
  return rk_list_join(&list, RK_JOIN_AND);
}

bool rk_tell_comparison(const RkTelling *telling) {
  static const char *const sentences[RK_N_GRIDS][2] = {
      /* Translators: these four take a row and some of its digits, an earlier row and some of its
         digits, and then a count for the earlier row and for the later. */
      [RK_COPIES] =
          {N_("Row %1$d has %2$s instead of row %3$d’s %4$s, and the right digits go from "
              "%5$d to %6$d."),
           N_("Row %1$d has %2$s instead of row %3$d’s %4$s, and just as many right "
              "digits.")},
      [RK_PLACES] = {N_("Row %1$d has %2$s where row %3$d has %4$s, and the bulls go from %5$d to "
                        "%6$d."),
                     N_("Row %1$d has %2$s where row %3$d has %4$s, and just as many bulls.")},
  };
  const RkInference *inference = &telling->link->inference;
  const RkGrid grid = inference->idea == RK_IDEA_COMPARE_BULLS ? RK_PLACES : RK_COPIES;
  const RkClue *earlier = telling->clue;
  const RkClue *later = &telling->position->clues[inference->rows[1]];
  const int before = rk_tally_of_row(earlier, grid).count;
  const int after = rk_tally_of_row(later, grid).count;
  rk_write(telling->writer, sentences[grid][before == after],
           (RkPhrase[]){rk_phrase_number(inference->rows[1] + 1),
                        list_changes(telling, later->guess, earlier->guess, grid), telling->row,
                        list_changes(telling, earlier->guess, later->guess, grid),
                        rk_phrase_number(before), rk_phrase_number(after)});
  return true;
}
