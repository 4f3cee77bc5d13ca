/* What a move on the Mastermind board did. */
#pragma once

#include "model/mastermind/mastermind.h"

extern const RkCueKind rk_code_cue_secret_set;
extern const RkCueKind rk_code_cue_guessed;
extern const RkCueKind rk_code_cue_marked; /* amount: the digit */
extern const RkCueKind rk_code_cue_noted;  /* any other change to the notes */

/* A new row got its score from the board, or from the player. Amount: rk_score_number(). */
extern const RkCueKind rk_code_cue_scored;
extern const RkCueKind rk_code_cue_scored_by_hand;

/* Amount: the row whose score was changed, from 0. The second follows if that was not enough. */
extern const RkCueKind rk_code_cue_corrected;
extern const RkCueKind rk_code_cue_still_no_code_fits;

/* The secret showed that some scores were wrong. Amount: how many. */
extern const RkCueKind rk_code_cue_put_right;

/* The scores agreed before this move, and contradict each other now. */
extern const RkCueKind rk_code_cue_no_code_fits;

/* How the board ended, whoever was guessing. One of the endings in model/cue.h follows. */
extern const RkCueKind rk_code_cue_cracked;
extern const RkCueKind rk_code_cue_gave_up;
extern const RkCueKind rk_code_cue_out_of_guesses;

/* Adds the cues above. It is for each game to add its ending. */
void rk_mastermind_cues(const RkMastermind *before, const RkMove *move, const RkMastermind *after,
                        RkCues *cues);
