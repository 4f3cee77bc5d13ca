#include "rollers/season-play-out.h"

#include "model/rollers/show-players.h"
#include "support/play.h"

static RkMove answer(const RkShowPosition *position, RkRng *rng) {
  const RkQuestion *question = &position->question;
  const int milliseconds =
      rk_rng_between(rng, 3000, 8000) * (rk_question_has_picture(question) ? 2 : 1);
  const bool is_machines = position->turn == RK_NOBODY
                               ? rk_show_computer_milliseconds(position, rng) < milliseconds
                               : position->turn == RK_SIDE_RIVAL;
  if (is_machines)
    return rk_show_computer_move(position, rng);
  const int miss = rk_rng_below(rng, 100) < 85 ? 0 : 1;
  return rk_show_answer_move(RK_SIDE_PLAYER, (question->right + miss) % RK_N_ANSWERS);
}

static RkMove next_move(const RkShowPosition *position, RkRng *rng) {
  if (position->phase == RK_SHOW_READY || position->phase == RK_SHOW_GAME_WON)
    return rk_dice_move(rk_show_verb_due(position->phase), 0);
  if (position->phase == RK_SHOW_QUESTION)
    return answer(position, rng);
  RkShowPosition seen = *position;
  if (position->turn == RK_SIDE_PLAYER)
    seen.opponent = RK_OPPONENT_MEDIUM;
  return rk_show_computer_move(&seen, rng);
}

double rk_test_play_out_rung(RkMachine machine, const char *rules, int n_matches) {
  g_autofree char *all = g_strdup_printf("opponent=season beaten=%d %s", machine, rules);
  int wins = 0;
  for (int seed = 0; seed < n_matches; seed++) {
    g_autoptr(RkRecord) record = rk_test_start("show", all, (guint64)seed);
    const RkShowPosition *position = &((const RkShow *)record->state)->position;
    RkRng rng = {(guint64)seed};
    while (rk_show_champion(position) == RK_NOBODY) {
      const RkMove move = next_move(position, &rng);
      g_assert_null(rk_record_play(record, &move));
    }
    wins += rk_show_champion(position) == RK_SIDE_PLAYER;
  }
  return (double)wins / n_matches;
}
