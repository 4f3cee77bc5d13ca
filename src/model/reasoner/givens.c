#include "model/reasoner/givens.h"

#include <stdlib.h>

#include "model/alloc.h"

static void add(RkGivens *givens, RkInference inference) {
  if (givens->n_inferences == givens->capacity) {
    givens->capacity = 2 * givens->capacity + 128;
    givens->inferences = rk_resize(givens->inferences, (size_t)givens->capacity, sizeof inference);
  }
  givens->inferences[givens->n_inferences++] = inference;
}

static void add_subjects(RkGivens *givens, RkInference inference, int first, int count) {
  for (inference.subject = first; inference.subject < first + count; inference.subject++)
    add(givens, inference);
}

static bool suits(RkIdea idea, RkScore score) {
  switch (idea) {
  case RK_IDEA_NO_RIGHT_DIGIT:
    return score.bulls + score.hits == 0;
  case RK_IDEA_NO_BULLS:
    return score.bulls == 0 && score.hits > 0;
  case RK_IDEA_ROW_NEEDS_BULLS:
  case RK_IDEA_ROW_FULL_OF_BULLS:
  case RK_IDEA_IN_SO_BULL:
  case RK_IDEA_STAYS_PUT:
  case RK_IDEA_NO_BULL_SO_OUT:
    return score.bulls > 0;
  default:
    return score.bulls + score.hits > 0;
  }
}

static void add_rows(RkGivens *givens, RkIdea idea, int n_subjects) {
  for (int row = 0; row < (int)givens->position.clue_count; row++)
    if (suits(idea, givens->position.clues[row].score))
      add_subjects(givens, (RkInference){idea, 1, {row}}, 0, n_subjects);
}

static int count_combined(const RkGivens *givens) {
  const size_t n_rows = givens->position.clue_count;
  return n_rows < RK_MAX_COMBINED_ROWS ? (int)n_rows : RK_MAX_COMBINED_ROWS;
}

/* A row that counts one peg of the code twice, as the calculator does, is no part of its total. */
static bool can_be_counted(const RkGivens *givens, int row) {
  const RkTally digits = givens->rows[row][RK_COPIES];
  return digits.count > 0 && (digits.cells & ~givens->code.cells) == 0;
}

static void add_counts(RkGivens *givens, RkInference so_far, int n_rows) {
  if (so_far.n_rows == n_rows) {
    add(givens, so_far);
    return;
  }
  const int first = so_far.n_rows > 0 ? so_far.rows[so_far.n_rows - 1] + 1 : 0;
  const int slot = so_far.n_rows++;
  for (so_far.rows[slot] = first; so_far.rows[slot] < count_combined(givens); so_far.rows[slot]++)
    if (can_be_counted(givens, so_far.rows[slot]))
      add_counts(givens, so_far, n_rows);
}

/* Rows that differ in least come first. */
static void add_comparisons(RkGivens *givens, RkIdea idea, RkGrid grid) {
  /* More changes than these make too long a sentence. */
  const int most = grid == RK_COPIES && givens->position.rules.size.length > 3 ? 3 : 2;
  for (int changed = 1; changed <= most; changed++)
    for (int b = 1; b < count_combined(givens); b++)
      for (int a = 0; a < b; a++)
        if (rk_cells_count(givens->rows[a][grid].cells & ~givens->rows[b][grid].cells) == changed)
          add(givens, (RkInference){idea, 2, {a, b}});
}

static void add_idea(RkGivens *givens, RkIdea idea) {
  const RkCodeSize size = givens->position.rules.size;
  const RkInference bare = {idea};
  switch (idea) {
  case RK_IDEA_CODE_FULL:
  case RK_IDEA_CODE_NEEDS:
    add(givens, bare);
    break;
  case RK_IDEA_LAST_DIGIT:
    add_subjects(givens, bare, 0, size.length);
    break;
  case RK_IDEA_LAST_PLACE:
  case RK_IDEA_NO_PLACE:
    add_subjects(givens, bare, size.first, size.symbols);
    break;
  case RK_IDEA_GROUP:
    add_subjects(givens, bare, 0, RK_MAX_GROUPS);
    break;
  case RK_IDEA_COUNT:
    for (int n_rows = 1; n_rows <= RK_MAX_CITED_ROWS; n_rows++)
      add_counts(givens, bare, n_rows);
    break;
  case RK_IDEA_COMPARE_DIGITS:
  case RK_IDEA_COMPARE_BULLS:
    add_comparisons(givens, idea, idea == RK_IDEA_COMPARE_BULLS ? RK_PLACES : RK_COPIES);
    break;
  default:
    add_rows(givens, idea, idea == RK_IDEA_GROUP_IN_ROW ? RK_MAX_GROUPS : 1);
  }
}

RkGivens rk_givens_make(const RkCodePosition *position, RkIdea hardest) {
  const RkCodeSize size = position->rules.size;
  RkGivens givens = {*position, {rk_cells_possible(size, RK_COPIES), size.length}};
  givens.rows = rk_alloc(position->clue_count, sizeof *givens.rows);
  for (size_t row = 0; row < position->clue_count; row++)
    for (RkGrid grid = 0; grid < RK_N_GRIDS; grid++)
      givens.rows[row][grid] = rk_tally_of_row(&position->clues[row], grid);
  for (RkIdea idea = 0; idea <= hardest && idea < RK_IDEA_SUPPOSE; idea++)
    add_idea(&givens, idea);
  return givens;
}

void rk_givens_clear(RkGivens *givens) {
  free(givens->rows);
  free(givens->inferences);
  *givens = (RkGivens){0};
}
