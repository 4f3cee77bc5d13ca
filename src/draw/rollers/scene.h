/* What the boards of all three dice games show. Texts are translated, and NULL for none. */
#pragma once

#include "draw/canvas.h"
#include "model/rollers/question.h"
#include "model/rollers/show-board.h"

typedef enum {
  RK_DICE_SPOT_DICE, /* 1 to RK_MAX_TILE are the tiles */
  RK_DICE_SPOT_CALL = RK_MAX_TILE + 1,
  RK_DICE_SPOT_QUESTION,
  RK_DICE_SPOT_ANSWER,
  RK_DICE_SPOT_PLAQUE = RK_DICE_SPOT_ANSWER + RK_N_ANSWERS,
  RK_DICE_SPOT_PLAYER = RK_DICE_SPOT_PLAQUE + RK_COLUMNS,
  RK_DICE_SPOT_BUZZER = RK_DICE_SPOT_PLAYER + RK_MAX_PLAYERS,
} RkDiceSpot;

typedef enum {
  RK_MOOD_CALM,
  RK_MOOD_TENSE, /* a risky roll */
  RK_MOOD_BAD,
  RK_MOOD_JOY,
} RkMood;

/* Each motion is given by the share of it that is left, so that a zeroed scene is at rest. */
typedef struct {
  RkTiles standing;
  RkTiles dull; /* standing, but of no use for this roll */
  RkTiles picked;
  RkTiles hinted;
  RkTiles flipping; /* no longer standing */
  double flip_left;
  double shake_left; /* of all standing tiles, at a bad roll */
  int hovered;       /* a spot */

  RkRoll roll;           /* what the dice show */
  uint32_t throw_number; /* each throw lands a little differently */
  double tumble_left;
  bool can_roll;

  int total; /* beside the dice, or 0 */
  bool total_is_bad;
  const char *caption; /* on their other side */
  const char *call;    /* a button in place of the total */
  bool call_is_quiet;  /* only an outline, since the dice are the usual way on */
  RkMood mood;
} RkRackScene;
