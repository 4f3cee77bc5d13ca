#include "model/rollers/show-cues.h"

#include "model/rollers/cues.h"

static void applaud(const RkShowPosition *position, RkCues *cues) {
  if (!rk_show_is_computer(position, position->turn))
    rk_cues_add(cues, (RkCue){&rk_cue_applause, position->turn});
}

/* A champion who misses the jackpot has still won, but was applauded for that already. */
static void add_ending(const RkShowPosition *position, RkCues *cues) {
  const bool has_lost = rk_show_is_computer(position, position->turn);
  if (rk_show_season_is_won(position))
    rk_cues_add(cues, (RkCue){&rk_cue_season_won});
  else if (rk_big_round_outcome(&position->bonus) == RK_OUTCOME_WON)
    applaud(position, cues);
  rk_cues_add(cues, (RkCue){has_lost ? &rk_cue_lost : &rk_cue_finished});
}

static void add_win(const RkShowPosition *position, RkCues *cues) {
  rk_cues_add(cues, (RkCue){&rk_cue_game_won, position->turn, rk_show_game_dollars(position)});
  if (rk_show_champion(position) != RK_NOBODY)
    rk_cues_add(cues, (RkCue){&rk_cue_match_won, position->turn});
  applaud(position, cues);
}

static void add_move(const RkShowPosition *before, const RkMove *move, const RkShowPosition *after,
                     RkCues *cues) {
  const bool is_right = after->answer == after->question.right;
  const bool is_coin = after->toss_ups == RK_TOSS_UPS_COIN;
  switch (move->verb) {
  case RK_DICE_TOSS_UP:
    rk_cues_add(cues,
                (RkCue){is_coin ? &rk_cue_coin_flipped : &rk_cue_question_asked, after->turn});
    break;
  case RK_DICE_ANSWER:
    rk_cues_add(
        cues, (RkCue){is_right ? &rk_cue_answered_right : &rk_cue_answered_wrong, after->answerer});
    break;
  case RK_DICE_PASS:
    rk_cues_add(cues, (RkCue){&rk_cue_passed, before->turn});
    break;
  case RK_DICE_NEXT:
    rk_cues_add(cues, (RkCue){&rk_cue_fresh_board});
    break;
  default:
    rk_rack_add_cues(&after->rack, move, before->turn, rk_show_risk(before), cues);
  }
}

void rk_show_add_cues(const RkShowPosition *before, const RkMove *move, const RkShowPosition *after,
                      RkCues *cues) {
  if (before->phase == RK_SHOW_BONUS) {
    rk_big_round_add_cues(&before->bonus, move, &after->bonus, after->turn, cues);
    if (rk_show_is_over(after))
      add_ending(after, cues);
    return;
  }
  add_move(before, move, after, cues);
  if (move->verb == RK_DICE_CLEAR && after->n_newly_banked > 0)
    rk_cues_add(cues, (RkCue){&rk_cue_prize_banked, before->turn, after->n_newly_banked});
  if (after->phase == RK_SHOW_CONTROL)
    rk_cues_add(cues, (RkCue){&rk_cue_control_taken, after->turn});
  if (after->phase == RK_SHOW_GAME_WON)
    add_win(after, cues);
}
