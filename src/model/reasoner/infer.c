#include "model/reasoner/infer.h"

enum {
  MOST_OPEN_DIFFERENCES = 4, /* between two rows that are compared */
  MOST_PLACES_AT_ONCE = 12,  /* that one step rules out, so that it fits in one move */
};

/* A line without its first `count` cells. */
static unsigned skip_cells(unsigned line, int count) {
  for (; count > 0; count--)
    line &= line - 1;
  return line;
}

static int count_in_line(RkCells cells, int digit) {
  return rk_cells_count(rk_cells_line(cells, digit));
}

static bool has_second_copies(RkTally left, RkGrid grid) {
  return grid == RK_COPIES && (left.cells & left.cells >> 1 & ~(RK_FIRST_CELLS << 5)) != 0;
}

/* A digit's copies are true from the first on, so a tally with room for one cannot hold its second.
 */
static void find_full(RkTally left, RkGrid grid, RkUpshot *upshot) {
  if (left.count < 0)
    upshot->is_broken = true;
  else if (left.count == 0)
    upshot->gain.no[grid] = left.cells;
  else if (has_second_copies(left, grid))
    for (int digit = 0; digit < RK_CODE_MAX_SYMBOLS; digit++)
      upshot->gain.no[grid] |=
          rk_cells_in_line(digit, skip_cells(rk_cells_line(left.cells, digit), left.count));
}

/* Likewise, one that can spare only one cell needs the first of a digit's two. */
static void find_needed(RkTally left, RkGrid grid, RkUpshot *upshot) {
  const int spare = rk_cells_count(left.cells) - left.count;
  if (spare < 0)
    upshot->is_broken = true;
  else if (spare == 0)
    upshot->gain.yes[grid] = left.cells;
  else if (has_second_copies(left, grid))
    for (int digit = 0; digit < RK_CODE_MAX_SYMBOLS; digit++) {
      const unsigned line = rk_cells_line(left.cells, digit);
      upshot->gain.yes[grid] |=
          rk_cells_in_line(digit, line & ~skip_cells(line, rk_cells_count(line) - spare));
    }
}

static void find_either(RkTally left, RkUpshot *upshot) {
  find_needed(left, RK_COPIES, upshot);
  if (upshot->gain.yes[RK_COPIES] == 0)
    find_full(left, RK_COPIES, upshot);
}

static void find_group(const RkGivens *givens, const RkKnown *known, RkTally left,
                       RkUpshot *upshot) {
  if (!rk_known_wants_group(known, givens->position.rules.size, left))
    return;
  for (size_t row = 0; row < givens->position.clue_count; row++)
    if (rk_tally_left(givens->rows[row][RK_COPIES], &known->claims, RK_COPIES).cells == left.cells)
      return;
  if (rk_tally_left(givens->code, &known->claims, RK_COPIES).cells != left.cells)
    upshot->group = left;
}

static void find_last_place(const RkGivens *givens, const RkClaims *known, int digit,
                            RkUpshot *upshot) {
  const int copies = count_in_line(known->yes[RK_COPIES] & givens->code.cells, digit);
  if (copies > 0)
    find_needed(
        rk_tally_left((RkTally){rk_cells_in_line(digit, RK_LINE), copies}, known, RK_PLACES),
        RK_PLACES, upshot);
}

static void find_no_place(const RkGivens *givens, const RkClaims *known, int digit,
                          RkUpshot *upshot) {
  const int places = count_in_line(~known->no[RK_PLACES], digit);
  const RkCells homeless = rk_cells_in_line(digit, RK_LINE << places & RK_LINE);
  upshot->gain.no[RK_COPIES] =
      homeless & givens->code.cells & ~known->no[RK_COPIES] & ~known->yes[RK_COPIES];
}

static RkCells find_hits(const RkClaims *known, RkCells copies, RkCells places) {
  RkCells hits = 0;
  for (RkCells right = copies & known->yes[RK_COPIES]; right != 0;) {
    const int digit = __builtin_ctzll(right) / RK_CODE_MAX_LENGTH;
    const int bulls = count_in_line(places & ~known->no[RK_PLACES], digit);
    hits |= rk_cells_in_line(digit, skip_cells(rk_cells_line(right, digit), bulls));
    right &= ~rk_cells_in_line(digit, RK_LINE);
  }
  return hits;
}

RkCells rk_infer_hits(const RkClaims *known, const RkClue *clue) {
  return find_hits(known, rk_cells_of_code(clue->guess, RK_COPIES),
                   rk_cells_of_code(clue->guess, RK_PLACES));
}

/* For a digit that makes no hit in a row, and so is right there only as a bull. */
static void find_from_no_hit(const RkGivens *givens, const RkClaims *known, RkIdea idea,
                             const RkTally row[RK_N_GRIDS], int digit, RkClaims *gain) {
  const RkCells line = rk_cells_in_line(digit, RK_LINE);
  const RkCells copies = row[RK_COPIES].cells & line;
  const RkCells bulls = row[RK_PLACES].cells & line & ~known->no[RK_PLACES];
  const bool row_has_every_copy =
      (givens->code.cells & line & ~known->no[RK_COPIES] & ~copies) == 0;
  if (idea == RK_IDEA_NO_BULL_SO_OUT)
    gain->no[RK_COPIES] =
        rk_cells_in_line(digit, skip_cells(rk_cells_line(copies, digit), rk_cells_count(bulls)));
  else if (idea == RK_IDEA_IN_SO_BULL &&
           rk_cells_count(copies & known->yes[RK_COPIES]) == rk_cells_count(bulls))
    gain->yes[RK_PLACES] = bulls;
  else if (idea == RK_IDEA_STAYS_PUT && row_has_every_copy)
    gain->no[RK_PLACES] |= line & ~row[RK_PLACES].cells & ~known->yes[RK_PLACES];
  *gain = rk_claims_without(*gain, *known);
}

static void find_from_hits(const RkGivens *givens, const RkClaims *known,
                           const RkInference *inference, RkUpshot *upshot) {
  const RkTally *row = givens->rows[inference->rows[0]];
  const RkClue *clue = &givens->position.clues[inference->rows[0]];
  const RkCells hits = find_hits(known, row[RK_COPIES].cells, row[RK_PLACES].cells);
  upshot->is_broken = rk_cells_count(hits) > clue->score.hits;
  if (rk_cells_count(hits) != clue->score.hits)
    return;
  for (int place = 0; place < clue->guess.length; place++) {
    const int digit = clue->guess.digits[place];
    if (rk_cells_line(hits, digit) == 0)
      find_from_no_hit(givens, known, inference->idea, row, digit, &upshot->gain);
    if (inference->idea == RK_IDEA_STAYS_PUT
            ? rk_cells_count(upshot->gain.no[RK_PLACES]) >= MOST_PLACES_AT_ONCE
            : !rk_claims_are_empty(upshot->gain))
      return;
  }
}

RkTally rk_infer_held(const RkClaims *known, const RkTally *rows, int n_rows, bool *overlap) {
  RkTally held = {0};
  *overlap = false;
  for (int i = 0; i < n_rows; i++) {
    const RkTally left = rk_tally_left(rows[i], known, RK_COPIES);
    *overlap = *overlap || (held.cells & left.cells) != 0;
    held.cells |= rows[i].cells;
    held.count += left.count;
  }
  held.count += rk_cells_count(held.cells & known->yes[RK_COPIES]);
  return held;
}

static void find_from_count(const RkGivens *givens, const RkKnown *known,
                            const RkInference *inference, RkUpshot *upshot) {
  RkTally rows[RK_MAX_CITED_ROWS];
  for (int i = 0; i < inference->n_rows; i++)
    rows[i] = givens->rows[inference->rows[i]][RK_COPIES];
  bool overlap;
  const RkTally held = rk_infer_held(&known->claims, rows, inference->n_rows, &overlap);
  const RkTally rest = {givens->code.cells & ~held.cells, givens->code.count - held.count};
  const RkTally left = rk_tally_left(rest, &known->claims, RK_COPIES);
  if (overlap) {
    find_needed(left, RK_COPIES, upshot);
    return;
  }
  find_either(left, upshot);
  if (rk_claims_are_empty(upshot->gain))
    find_group(givens, known, left, upshot);
}

/* The group that an inference is about, or NULL if it is not known. */
static const RkTally *find_known_group(const RkKnown *known, const RkInference *inference) {
  if (inference->group.cells == 0)
    return inference->subject < known->n_groups ? &known->groups[inference->subject] : NULL;
  for (int i = 0; i < known->n_groups; i++)
    if (known->groups[i].cells == inference->group.cells)
      return &known->groups[i];
  return NULL;
}

static void find_from_group(const RkGivens *givens, const RkKnown *known,
                            const RkInference *inference, RkUpshot *upshot) {
  const RkTally *group = find_known_group(known, inference);
  if (group == NULL)
    return;
  const RkTally left = rk_tally_left(*group, &known->claims, RK_COPIES);
  if (inference->idea == RK_IDEA_GROUP) {
    find_either(left, upshot);
    return;
  }
  const RkTally row = givens->rows[inference->rows[0]][RK_COPIES];
  const RkTally rest = {row.cells & ~left.cells, row.count - left.count};
  if (left.cells != 0 && (left.cells & ~row.cells) == 0)
    find_either(rk_tally_left(rest, &known->claims, RK_COPIES), upshot);
}

/* What two rows share counts the same in both, so the change in the score comes from the rest. */
static void find_from_comparison(const RkGivens *givens, const RkKnown *known,
                                 const RkInference *inference, RkGrid grid, RkUpshot *upshot) {
  const RkTally a = rk_tally_left(givens->rows[inference->rows[0]][grid], &known->claims, grid);
  const RkTally b = rk_tally_left(givens->rows[inference->rows[1]][grid], &known->claims, grid);
  const RkCells gone = a.cells & ~b.cells;
  const RkCells come = b.cells & ~a.cells;
  const int rise = b.count - a.count;
  if ((a.cells & b.cells) == 0 || rk_cells_count(gone | come) > MOST_OPEN_DIFFERENCES)
    return;
  if (rise == rk_cells_count(come)) {
    upshot->gain.yes[grid] = come;
    upshot->gain.no[grid] = gone;
  } else if (-rise == rk_cells_count(gone)) {
    upshot->gain.yes[grid] = gone;
    upshot->gain.no[grid] = come;
  } else if (grid == RK_COPIES && (gone == 0 || come == 0)) {
    find_group(givens, known, (RkTally){gone | come, gone == 0 ? rise : -rise}, upshot);
  }
}

static RkTally row_left(const RkGivens *givens, const RkClaims *known, const RkInference *inference,
                        RkGrid grid) {
  return rk_tally_left(givens->rows[inference->rows[0]][grid], known, grid);
}

static void find(const RkGivens *givens, const RkKnown *known, const RkInference *inference,
                 RkUpshot *upshot) {
  const RkClaims *claims = &known->claims;
  switch (inference->idea) {
  case RK_IDEA_NO_RIGHT_DIGIT:
  case RK_IDEA_ROW_FULL_OF_DIGITS:
    find_full(row_left(givens, claims, inference, RK_COPIES), RK_COPIES, upshot);
    break;
  case RK_IDEA_ROW_NEEDS_DIGITS:
    find_needed(row_left(givens, claims, inference, RK_COPIES), RK_COPIES, upshot);
    break;
  case RK_IDEA_NO_BULLS:
  case RK_IDEA_ROW_FULL_OF_BULLS:
    find_full(row_left(givens, claims, inference, RK_PLACES), RK_PLACES, upshot);
    break;
  case RK_IDEA_ROW_NEEDS_BULLS:
    find_needed(row_left(givens, claims, inference, RK_PLACES), RK_PLACES, upshot);
    break;
  case RK_IDEA_CODE_FULL:
    find_full(rk_tally_left(givens->code, claims, RK_COPIES), RK_COPIES, upshot);
    break;
  case RK_IDEA_CODE_NEEDS:
    find_needed(rk_tally_left(givens->code, claims, RK_COPIES), RK_COPIES, upshot);
    break;
  case RK_IDEA_LAST_DIGIT:
    find_needed(
        rk_tally_left((RkTally){RK_FIRST_CELLS << inference->subject, 1}, claims, RK_PLACES),
        RK_PLACES, upshot);
    break;
  case RK_IDEA_LAST_PLACE:
    find_last_place(givens, claims, inference->subject, upshot);
    break;
  case RK_IDEA_NO_PLACE:
    find_no_place(givens, claims, inference->subject, upshot);
    break;
  case RK_IDEA_NO_BULL_SO_OUT:
  case RK_IDEA_IN_SO_BULL:
  case RK_IDEA_STAYS_PUT:
    find_from_hits(givens, claims, inference, upshot);
    break;
  case RK_IDEA_GROUP:
  case RK_IDEA_GROUP_IN_ROW:
    find_from_group(givens, known, inference, upshot);
    break;
  case RK_IDEA_COUNT:
    find_from_count(givens, known, inference, upshot);
    break;
  case RK_IDEA_COMPARE_DIGITS:
    find_from_comparison(givens, known, inference, RK_COPIES, upshot);
    break;
  case RK_IDEA_COMPARE_BULLS:
    find_from_comparison(givens, known, inference, RK_PLACES, upshot);
    break;
  case RK_IDEA_CLASH:
    upshot->is_broken = (claims->yes[RK_COPIES] & claims->no[RK_COPIES]) != 0;
    break;
  case RK_IDEA_SUPPOSE:
  case RK_IDEA_LIST_CODES:
    break;
  }
}

/* Without repeats, only calculator scoring has later copies, and each stands for the first. */
static RkCells first_copies(RkCells copies) {
  for (int copy = 1; copy < RK_CODE_MAX_LENGTH; copy++)
    copies |= copies >> copy & RK_FIRST_CELLS;
  return copies & RK_FIRST_CELLS;
}

bool rk_infer(const RkGivens *givens, const RkKnown *known, const RkInference *inference,
              RkUpshot *upshot) {
  *upshot = (RkUpshot){0};
  find(givens, known, inference, upshot);
  if (rk_claims_are_empty(upshot->gain))
    return upshot->is_broken || upshot->group.cells != 0;
  if (!givens->position.rules.size.repeats) {
    upshot->gain.yes[RK_COPIES] = first_copies(upshot->gain.yes[RK_COPIES]);
    upshot->gain.no[RK_COPIES] = first_copies(upshot->gain.no[RK_COPIES]);
  }
  return true;
}
