/* The board of The Show and of Big Numbers. */
#pragma once

#include "draw/rollers/podium.h"
#include "draw/rollers/quiz.h"
#include "draw/rollers/season.h"
#include "draw/rollers/signs.h"
#include "draw/rollers/tile.h"

typedef struct {
  RkRackScene rack;
  int layout[RK_BOARD_TILES];                   /* the tile in each place; zeroed for in order */
  RkFoundPrize tile_prizes[RK_BOARD_TILES + 1]; /* by number */
  RkPlaque plaques[RK_COLUMNS];
  int n_plaques; /* one for each column, or one across all */
  RkPodium podiums[RK_N_SIDES];
  RkLadder ladder; /* with rungs, it stands in place of the second podium */
  RkSeasonScene season;
  RkQuiz quiz;
  RkBanner banner;
  double chase_left;
  double coin_left;
  int coin_side;
} RkStageScene;

void rk_compose_stage(RkCanvas *canvas, const RkStageScene *scene);

/* A part of the stage for How to Play, large enough to read in a small picture. Below is the quiz
 * or else the tray. Above are the podiums if they have names, or else the plaques or the tiles. */
void rk_compose_stage_excerpt(RkCanvas *canvas, const RkStageScene *scene);
