/* What stands beside the tiles: a contestant's podium, and the ladder of Big Numbers. Each lies
 * down flat when its rectangle is wider than it is high. */
#pragma once

#include "draw/rollers/scene.h"

typedef struct {
  const char *name;
  const char *money;
  const char *note;      /* small print under the money */
  const char *insurance; /* the word under the markers; NULL without insurance */
  const char *prizes;    /* listed in place of the markers, without insurance */
  const char *buzzer;    /* the key on the buzzer; NULL while there is none */
  int markers;
  int games; /* won in this match, shown as stars if it `has_games` */
  bool has_games;
  bool is_active;
  RkNameLook name_look;
  double marker_left; /* of the newest marker's drop */
} RkPodium;

/* In Set Up, which `rack` tells of, the markers are a button of their own. */
void rk_compose_podium(RkCanvas *canvas, const RkRackScene *rack, const RkPodium *podium, int side,
                       RkRect rect);

typedef struct {
  const char *rungs[RK_BOARD_TILES]; /* from the lowest */
  int reached;                       /* how many */
} RkLadder;

void rk_compose_ladder(RkCanvas *canvas, const RkLadder *ladder, RkRect rect);
