#include "model/reasoner/idea.h"

enum {
  MOST_GROUP_DIGITS = 3
};

RkReasonLevel rk_idea_level(RkIdea idea) {
  if (idea < RK_IDEA_GROUP)
    return RK_REASON_ONE_ROW;
  if (idea < RK_IDEA_COMPARE_DIGITS)
    return RK_REASON_COUNTING;
  if (idea < RK_IDEA_SUPPOSE)
    return RK_REASON_COMPARING;
  return idea < RK_IDEA_LIST_CODES ? RK_REASON_SUPPOSING : RK_REASON_CASES;
}

RkTally rk_tally_of_row(const RkClue *clue, RkGrid grid) {
  return (RkTally){rk_cells_of_code(clue->guess, grid),
                   clue->score.bulls + (grid == RK_COPIES ? clue->score.hits : 0)};
}

bool rk_known_wants_group(const RkKnown *known, RkCodeSize size, RkTally group) {
  const int n_digits = rk_cells_count(group.cells);
  const bool may_repeat = size.repeats && (group.cells << 1 & ~known->claims.no[RK_COPIES]) != 0;
  if (known->n_groups == RK_MAX_GROUPS || n_digits > MOST_GROUP_DIGITS || group.count < 1 ||
      group.count >= n_digits || (group.cells & ~RK_FIRST_CELLS) != 0 || may_repeat)
    return false;
  for (int i = 0; i < known->n_groups; i++)
    if (rk_tally_left(known->groups[i], &known->claims, RK_COPIES).cells == group.cells)
      return false;
  return true;
}
