/* The board of Shut the Box. */
#pragma once

#include "draw/rollers/scene.h"

typedef struct {
  const char *name;
  const char *score;
  bool is_active;
  bool is_winner;
  RkNameLook name_look;
} RkScoreCard;

typedef struct {
  RkRackScene rack;
  int n_tiles;
  int n_players;
  RkScoreCard cards[RK_MAX_PLAYERS];
  const char *round; /* such as "Round 2 of 3"; or NULL */
} RkBoxScene;

void rk_compose_box(RkCanvas *canvas, const RkBoxScene *scene);
