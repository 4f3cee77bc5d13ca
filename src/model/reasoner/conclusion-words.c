#include "model/reasoner/conclusion-words.h"

static bool are_whole_digits(RkCells copies) {
  return rk_cells_digits(copies) == rk_cells_digits(copies & RK_FIRST_CELLS);
}

/* The digit and the place of a single cell. */
static void split_cell(RkCells cell, RkPhrase phrases[2]) {
  const int index = __builtin_ctzll(cell);
  phrases[0] = rk_phrase_number(index / RK_CODE_MAX_LENGTH);
  phrases[1] = rk_phrase_number(index % RK_CODE_MAX_LENGTH + 1);
}

static void write_mixed(RkWriter writer, RkPhrase has, RkPhrase lacks) {
  /* Translators: lists, like "7 and two 5s", or "7 in place 1". */
  rk_write(writer, N_("So the code has %1$s, but not %2$s."), (RkPhrase[]){has, lacks});
}

static void conclude_copies(RkWriter writer, RkCells yes, RkCells no) {
  const RkPhrase has = rk_phrase_copies(writer.book, yes, RK_JOIN_AND);
  const RkPhrase lacks = rk_phrase_lacked(writer.book, no);
  const RkPhrase absent = rk_phrase_digits(writer.book, rk_cells_digits(no), RK_JOIN_AND);
  if (yes != 0 && no != 0)
    write_mixed(writer, has, lacks);
  else if (yes != 0)
    /* Translators: here and below, %s is a digit or a list, like "7 and two 5s". */
    rk_write_plural(writer, (RkPlural)RK_PLURAL("So %s is in the code.", "So %s are in the code."),
                    has.count, &has);
  else if (are_whole_digits(no))
    /* Translators: "out" means not in the code. */
    rk_write_plural(writer, (RkPlural)RK_PLURAL("So %s is out.", "So %s are out."), absent.count,
                    &absent);
  else
    rk_write(writer, N_("So the code cannot have %s."), &lacks);
}

static void conclude_places(RkWriter writer, RkCells yes, RkCells no) {
  const RkPhrase has = rk_phrase_places(writer.book, yes, RK_JOIN_AND);
  const RkPhrase lacks = rk_phrase_places(writer.book, no, RK_JOIN_OR);
  RkPhrase cell[2];
  split_cell(yes | no, cell);
  if (rk_cells_count(yes | no) == 1)
    /* Translators: a digit, and the number of a place, counted from the left. */
    rk_write(writer,
             yes != 0 ? N_("So %1$d is in place %2$d.") : N_("So %1$d is not in place %2$d."),
             cell);
  else if (yes != 0 && no != 0)
    write_mixed(writer, has, lacks);
  else if (yes != 0)
    rk_write(writer, N_("So the code has %s."), &has);
  else
    rk_write(writer, N_("So the code cannot have %s."), &lacks);
}

void rk_write_conclusion(RkWriter writer, RkUpshot upshot) {
  const RkClaims gain = upshot.gain;
  const RkPhrase group =
      rk_phrase_digits(writer.book, rk_cells_digits(upshot.group.cells), RK_JOIN_AND);
  if (upshot.group.cells != 0)
    rk_write(writer,
             upshot.group.count == 1 ? N_("So exactly one of %s is in.")
                                     : N_("So exactly two of %s are in."),
             &group);
  else if ((gain.yes[RK_PLACES] | gain.no[RK_PLACES]) != 0)
    conclude_places(writer, gain.yes[RK_PLACES], gain.no[RK_PLACES]);
  else
    conclude_copies(writer, gain.yes[RK_COPIES], gain.no[RK_COPIES]);
}

void rk_write_supposition(RkWriter writer, RkClaims claim) {
  const RkCells copies = claim.yes[RK_COPIES] | claim.no[RK_COPIES];
  const RkPhrase some = rk_phrase_copies(writer.book, copies, RK_JOIN_AND);
  RkPhrase cell[2];
  split_cell(copies | claim.yes[RK_PLACES] | claim.no[RK_PLACES], cell);
  if (claim.yes[RK_PLACES] != 0)
    rk_write(writer, N_("Suppose %1$d is in place %2$d."), cell);
  else if (claim.no[RK_PLACES] != 0)
    rk_write(writer, N_("Suppose %1$d is not in place %2$d."), cell);
  else if (claim.yes[RK_COPIES] != 0)
    rk_write(writer, N_("Suppose the code has %s."), &some);
  else if (are_whole_digits(copies))
    rk_write(writer, N_("Suppose %d is out."), cell);
  else
    rk_write(writer, N_("Suppose the code does not have %s."), &some);
}
