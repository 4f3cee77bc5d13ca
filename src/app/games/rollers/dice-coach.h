/* Putting exact advice into words, for the coach panel and the Hint button. */
#pragma once

#include "app/common/widgets/panel.h"
#include "model/rollers/terms.h"

/* The advice for a position, with the facts that are needed to put it into words. */
typedef struct {
  RkDiceAdvice advice;
  RkRack rack;
  RkDiceTerms terms;
  gboolean is_guess;   /* the prizes are hidden, so their worth is an average */
  gboolean is_pending; /* the advice is still being worked out, so all the rest is zeroed */
  gboolean is_over;
  char goal[320]; /* says what the advice's values measure */
} RkBrief;

/* If the choices are `playable`, their rows can be chosen: the token of choice i is i + 1.
 * `before_clear` is the brief for the position that a person has just cleared from, or NULL. */
void rk_brief_fill_panel(const RkBrief *brief, const RkBrief *before_clear, gboolean playable,
                         RkPanel *panel);

/* The best choice and its reason, for the status line. There is at least one choice. The reason
 * sets it against a clear with the `picked` tiles, if there is one. */
char *rk_brief_hint(const RkBrief *brief, RkTiles picked);
