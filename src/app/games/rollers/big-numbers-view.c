#include <glib/gi18n.h>

#include "app/common/system/format.h"
#include "app/games/rollers/big-numbers-scene.h"
#include "app/games/rollers/big-round.h"
#include "app/games/rollers/dice-words.h"
#include "app/games/rollers/views.h"

struct _RkBigNumbersView {
  RkDiceView parent_instance;
};

G_DEFINE_FINAL_TYPE(RkBigNumbersView, rk_big_numbers_view, RK_TYPE_DICE_VIEW)

static const RkBigRound *round_of(const void *state) {
  return &((const RkBigNumbers *)state)->round;
}

static void tell(RkDiceView *self, GString *status) {
  const RkBigRound *round = round_of(rk_dice_view_get_state(self));
  rk_big_round_tell(round, NULL, TRUE, status);
  if (rk_big_round_outcome(round) != RK_OUTCOME_PLAYING)
    rk_add_sentence(status, "%s", _("Play again?"));
}

static RkBrief brief(RkDiceView *self, const void *state) {
  return rk_big_round_brief(round_of(state));
}

static void rk_big_numbers_view_class_init(RkBigNumbersViewClass *klass) {
  RkDiceViewClass *dice_class = RK_DICE_VIEW_CLASS(klass);
  dice_class->board = &rk_big_numbers_board;
  dice_class->tell = tell;
  dice_class->brief = brief;
}

static void rk_big_numbers_view_init(RkBigNumbersView *self) {
}
