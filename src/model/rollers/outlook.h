/* What each roll would do to a board: the counts that the coach gives as its reasons. */
#pragma once

#include "model/rollers/dice.h"

typedef struct {
  RkTiles tiles;
  uint8_t n_dice;
  bool insured;    /* doubles earn markers */
  bool has_marker; /* so a roll that fails costs that, and not the game */
} RkOutlook;

typedef enum {
  RK_FATE_FITS,     /* some of the tiles make its total */
  RK_FATE_FINISHES, /* all of them do */
  RK_FATE_INSURED,  /* none do, but it is a double, which pays for itself */
  RK_FATE_FAILS,
  RK_N_FATES,
} RkFate;

RkFate rk_outlook_fate(RkOutlook outlook, RkRoll roll);

/* How many different rolls there are: 36, or 6 of one die. */
int rk_outlook_n_rolls(RkOutlook outlook);

/* Those rolls in order, from 0. */
RkRoll rk_outlook_roll(RkOutlook outlook, int index);

/* How many of them meet that fate. */
int rk_outlook_count(RkOutlook outlook, RkFate fate);
