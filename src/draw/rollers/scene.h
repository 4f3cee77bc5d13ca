/* What the boards of all three dice games show. Texts are translated, and NULL for none. */
#pragma once

#include "draw/canvas.h"
#include "model/rollers/question.h"
#include "model/rollers/show-board.h"

/* Where there are several of a kind, such as answers, they are numbered on from its value. */
typedef enum {
  RK_DICE_SPOT_DICE,                   /* 1 to RK_MAX_TILE are the tiles */
  RK_DICE_SPOT_CALL = RK_MAX_TILE + 1, /* the button beside the dice */
  RK_DICE_SPOT_QUESTION,
  RK_DICE_SPOT_ANSWER,
  RK_DICE_SPOT_PLAQUE = RK_DICE_SPOT_ANSWER + RK_N_ANSWERS,
  RK_DICE_SPOT_SEASON = RK_DICE_SPOT_PLAQUE + RK_COLUMNS, /* its ladder, or its trophy */
  RK_DICE_SPOT_PLAYER,
  RK_DICE_SPOT_BUZZER = RK_DICE_SPOT_PLAYER + RK_MAX_PLAYERS,

  /* Only in Set Up */
  RK_DICE_SPOT_DIE = RK_DICE_SPOT_BUZZER + RK_N_SIDES,
  RK_DICE_SPOT_MARKERS = RK_DICE_SPOT_DIE + 2,
} RkDiceSpot;

/* Whether a podium or a score card can be clicked. */
typedef enum {
  RK_NAME_LABEL,
  RK_NAME_BUTTON,
  RK_NAME_PENCIL, /* a button that is pointed at, and shows that it edits the name */
} RkNameLook;

typedef enum {
  RK_MOOD_CALM,
  RK_MOOD_TENSE, /* a risky roll */
  RK_MOOD_BAD,
  RK_MOOD_JOY,
} RkMood;

/* The tiles and the dice. Each motion is given by the share of it that is still to run, from 1 down
 * to 0, so that a zeroed scene is at rest. */
typedef struct {
  RkTiles standing;
  RkTiles dull; /* standing, but of no use for this roll */
  RkTiles picked;
  RkTiles hinted;
  RkTiles flipping; /* just cleared, and turning over while `flip_left` runs */
  double flip_left;
  double shake_left; /* of all standing tiles, at a bad roll */
  int hovered;       /* a spot */

  RkRoll roll;           /* what the dice show */
  uint32_t throw_number; /* each throw lands a little differently */
  double tumble_left;
  bool can_roll;
  bool is_foreshown; /* `roll` is yet to be made, and stands in place of any prompt */

  int total; /* beside the dice, or 0 */
  bool total_is_bad;
  const char *caption; /* on their other side */
  const char *call;    /* a button in place of the total */
  bool call_is_quiet;  /* only an outline, since the dice are the usual way on */
  RkMood mood;

  /* Tiles that are down keep their numbers, and each die is a button. A zeroed roll is shown as
   * left to chance. */
  bool is_set_up;
} RkRackScene;
