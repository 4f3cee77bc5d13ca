/* Putting exact advice into words, for the coach panel and the Hint button. */
#pragma once

#include "app/common/widgets/panel.h"
#include "model/rollers/odds.h"

/* The advice for a position, with the facts that are needed to put it into words. */
typedef struct {
  RkDiceAdvice advice;
  RkRack rack;
  RkOneDie one_die;
  gboolean is_box;
  gboolean is_duel;    /* the next roll may be the opponent's */
  gboolean is_level;   /* in a duel: even skill, and as many markers each */
  gboolean is_guess;   /* the prizes are hidden, so their worth is an average */
  gboolean is_insured; /* the player to move holds a marker */
  gboolean is_over;
  char goal[256]; /* says what the advice's values measure */
} RkBrief;

/* If the choices are `playable`, their rows can be chosen: the token of choice i is i + 1. */
void rk_brief_fill_panel(const RkBrief *brief, gboolean playable, RkPanel *panel);

/* The best choice and its reason, for the status line. There is at least one choice. */
char *rk_brief_hint(const RkBrief *brief);
