/* What the coach, the hints and the review say. Texts are translated and newly allocated. */
#pragma once

#include "app/common/widgets/panel.h"
#include "model/coins/play.h"
#include "model/history/review.h"

/* Each hint gives more away than the last. */
typedef enum {
  RK_COIN_HINT_NONE,
  RK_COIN_HINT_SHOWN,  /* what the weighings have shown */
  RK_COIN_HINT_REASON, /* why a weighing cannot be enough */
  RK_COIN_HINT_MOVE,   /* one that works */
} RkCoinHint;

char *rk_coin_hint(const RkOddCoin *game, RkCoinHint stage);

/* The one row that can be chosen is the coach's weighing. */
void rk_coin_fill_coach(RkPanel *panel, const RkOddCoin *game);

/* RkMode.explain_step. */
char *rk_coin_explain_step(const void *before, const RkMove *move, const RkStep *step);
