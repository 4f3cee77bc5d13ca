#include "model/rollers/cues.h"

const RkCueKind rk_cue_rolled = {"rolled"};
const RkCueKind rk_cue_marker_earned = {"marker-earned"};
const RkCueKind rk_cue_bad_roll = {"bad-roll"};
const RkCueKind rk_cue_marker_spent = {"marker-spent"};
const RkCueKind rk_cue_cleared = {"cleared"};
const RkCueKind rk_cue_fresh_board = {"fresh-board"};
const RkCueKind rk_cue_jackpot = {"jackpot"};
const RkCueKind rk_cue_box_shut = {"box-shut"};
const RkCueKind rk_cue_turn_scored = {"turn-scored"};
const RkCueKind rk_cue_question_asked = {"question-asked"};
const RkCueKind rk_cue_answered_right = {"answered-right"};
const RkCueKind rk_cue_answered_wrong = {"answered-wrong"};
const RkCueKind rk_cue_coin_flipped = {"coin-flipped"};
const RkCueKind rk_cue_control_taken = {"control-taken"};
const RkCueKind rk_cue_passed = {"passed"};
const RkCueKind rk_cue_prize_banked = {"prize-banked"};
const RkCueKind rk_cue_game_won = {"game-won"};
const RkCueKind rk_cue_match_won = {"match-won"};
const RkCueKind rk_cue_season_won = {"season-won", .is_triumph = true};
const RkCueKind rk_cue_applause = {"applause", .is_triumph = true};
