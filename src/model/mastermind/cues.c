#include "model/mastermind/cues.h"

const RkCueKind rk_code_cue_secret_set = {"secret-set"};
const RkCueKind rk_code_cue_guessed = {"guessed"};
const RkCueKind rk_code_cue_marked = {"marked"};
const RkCueKind rk_code_cue_noted = {"noted"};
const RkCueKind rk_code_cue_scored = {"scored"};
const RkCueKind rk_code_cue_scored_by_hand = {"scored-by-hand"};
const RkCueKind rk_code_cue_corrected = {"corrected"};
const RkCueKind rk_code_cue_still_no_code_fits = {"still-no-code-fits"};
const RkCueKind rk_code_cue_put_right = {"put-right"};
const RkCueKind rk_code_cue_no_code_fits = {"no-code-fits"};
const RkCueKind rk_code_cue_cracked = {"cracked"};
const RkCueKind rk_code_cue_gave_up = {"gave-up"};
const RkCueKind rk_code_cue_out_of_guesses = {"out-of-guesses"};

static void add_action(const RkMove *move, RkCues *cues) {
  if (move->verb == RK_MASTERMIND_GUESS || move->verb == RK_MASTERMIND_REPLACE)
    rk_cues_add(cues, (RkCue){&rk_code_cue_guessed});
  else if (move->verb == RK_MASTERMIND_SECRET)
    rk_cues_add(cues, (RkCue){&rk_code_cue_secret_set});
  else if (move->verb == RK_MASTERMIND_CORRECT)
    rk_cues_add(cues, (RkCue){&rk_code_cue_corrected, .amount = (int)move->values[0] - 1});
  else if (move->verb == RK_MASTERMIND_NOTE || move->verb == RK_MASTERMIND_ERASE)
    rk_cues_add(cues, (RkCue){&rk_code_cue_noted});
  else if (rk_mastermind_verbs[move->verb].role == RK_ROLE_NOTE)
    rk_cues_add(cues, (RkCue){&rk_code_cue_marked, .amount = (int)move->values[0]});
}

void rk_mastermind_cues(const RkMastermind *before, const RkMove *move, const RkMastermind *after,
                        RkCues *cues) {
  static const RkCueKind *const results[] = {
      [RK_MASTERMIND_AWAITS_CORRECTION] = &rk_code_cue_no_code_fits,
      [RK_MASTERMIND_SOLVED] = &rk_code_cue_cracked,
      [RK_MASTERMIND_GAVE_UP] = &rk_code_cue_gave_up,
      [RK_MASTERMIND_OUT_OF_GUESSES] = &rk_code_cue_out_of_guesses,
  };
  add_action(move, cues);
  if (move->verb == RK_MASTERMIND_SECRET && rk_mastermind_count_slips(after) > 0)
    rk_cues_add(cues, (RkCue){&rk_code_cue_put_right, .amount = rk_mastermind_count_slips(after)});
  if (after->n_clues > before->n_clues) {
    const bool by_hand = move->verb == RK_MASTERMIND_SCORE;
    rk_cues_add(cues, (RkCue){by_hand ? &rk_code_cue_scored_by_hand : &rk_code_cue_scored,
                              .amount = rk_score_number(after->clues[after->n_clues - 1].score)});
  }
  if (after->phase == RK_MASTERMIND_AWAITS_CORRECTION && before->phase == after->phase)
    rk_cues_add(cues, (RkCue){&rk_code_cue_still_no_code_fits, .amount = (int)move->values[0] - 1});
  else if (results[after->phase] != NULL)
    rk_cues_add(cues, (RkCue){results[after->phase]});
}
