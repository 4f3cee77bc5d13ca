/* The view in which a person breaks a code. It is You Guess, and Two Players and Puzzles build on
 * it. */
#pragma once

#include "app/games/mastermind/hints.h"

#define RK_TYPE_BREAKER_VIEW (rk_breaker_view_get_type())
G_DECLARE_DERIVABLE_TYPE(RkBreakerView, rk_breaker_view, RK, BREAKER_VIEW, RkCodeView)

struct _RkBreakerViewClass {
  RkCodeViewClass parent_class;
};

/* Chooses the entry and the tool for the phase that the scene's board is in. */
void rk_breaker_arrange_scene(RkCodeScene *scene);

RkHints *rk_breaker_view_get_hints(RkGameView *view);

/* NULL for the usual words. */
void rk_breaker_view_set_give_up_label(RkGameView *view, const char *label);
