#include "model/summary.h"

const char *rk_outcome_word(RkOutcome outcome) {
  static const char *const words[] = {
      [RK_OUTCOME_PLAYING] = "playing",
      [RK_OUTCOME_WON] = "won",
      [RK_OUTCOME_LOST] = "lost",
      [RK_OUTCOME_FINISHED] = "finished",
  };
  return words[outcome];
}
