/* What can happen in a dice game. A cue's player is the one who rolled, cleared, answered or won.
 */
#pragma once

#include "model/cue.h"

extern const RkCueKind rk_cue_rolled; /* amount: how many of the 36 rolls would have lost */
extern const RkCueKind rk_cue_marker_earned;
extern const RkCueKind rk_cue_bad_roll;
extern const RkCueKind rk_cue_marker_spent;
extern const RkCueKind rk_cue_cleared;     /* amount: the number of tiles */
extern const RkCueKind rk_cue_fresh_board; /* for the next player, game or round */
extern const RkCueKind rk_cue_jackpot;
extern const RkCueKind rk_cue_box_shut;
extern const RkCueKind rk_cue_turn_scored; /* in Shut the Box */

extern const RkCueKind rk_cue_question_asked; /* of the player, or of RK_NOBODY in a race */
extern const RkCueKind rk_cue_answered_right;
extern const RkCueKind rk_cue_answered_wrong; /* or not in time */
extern const RkCueKind rk_cue_coin_flipped;   /* in the player's favour */
extern const RkCueKind rk_cue_control_taken;
extern const RkCueKind rk_cue_passed;
extern const RkCueKind rk_cue_prize_banked; /* amount: the number of prizes */
extern const RkCueKind rk_cue_game_won;     /* one game of a match; amount: its dollars */
extern const RkCueKind rk_cue_match_won;
extern const RkCueKind rk_cue_season_won;

/* Follows a person's win, and never the computer's, where rk_cue_won does not. */
extern const RkCueKind rk_cue_applause;
