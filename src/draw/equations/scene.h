/* What a picture of Equations shows. */
#pragma once

#include "draw/balance/swing.h"
#include "draw/equations/pieces.h"
#include "model/equations/equations.h"

typedef enum {
  RK_PART_NONE,
  RK_PART_PAN,    /* of a scale and a side */
  RK_PART_PILE,   /* of a scale and a side; its index is an RkTerm */
  RK_PART_PILLAR, /* of a scale; it stands for both pans */
  RK_PART_SLATE,  /* of a scale, as are the next two */
  RK_PART_SPLIT,
  RK_PART_SWAP,
  RK_PART_SUPPLY, /* a piece in the tray; its index is an RkPieceKind */
  RK_PART_TALLY,
} RkBoardPart;

/* What a spot stands for. Fields that its part does not have are 0. */
typedef struct {
  RkBoardPart part;
  int scale, side, index;
} RkEquationsPlace;

int rk_equations_spot(RkEquationsPlace place);
RkEquationsPlace rk_equations_place(int spot); /* RK_NO_SPOT is RK_PART_NONE */

typedef struct {
  RkHandful handful; /* of 0 while nothing is dragged */
  RkPoint at;
  RkEquationsPlace from; /* a pile or a supply */
  int number;            /* which piece of its kind left the pile */
  RkEquationsPlace over; /* a pan, a pillar or nothing */
} RkCarrying;

typedef struct {
  RkEquations game;
  RkPose poses[RK_MOST_EQUATIONS];
  RkSystem before; /* the pans that the pieces are moving from */
  double change;   /* 0 to 1, from those to the game's */
  double opening;  /* 0 to 1, for the boxes of a solved game */
  int chosen;      /* of two scales, the one that the tray serves */
  bool is_set_up;  /* there is nothing to play */
  bool lacks_tray;
  bool has_mark;
  RkOperation mark; /* whatever it would touch is framed */
  RkCarrying carrying;

  /* Translated. */
  char tally[2][48];  /* moves and par */
  char progress[96];  /* through the level, where there is room */
  char both_pans[48]; /* on the pillar, during a drag */
  char remark[160];   /* on the slate in place of the equation, unless empty */
} RkEquationsScene;

/* At rest, and without texts. */
RkEquationsScene rk_equations_scene(const RkEquations *game);

/* Where a scale's beam comes to rest. */
double rk_equations_rest_angle(const RkEquations *game, int scale);

/* The number on a scale's split button: as many parts as can be made, or else as a pan has boxes.
 */
int rk_equations_offered_parts(const RkEquation *equation);

/* What its swap button does. If either pan could be swapped, it is the one with fewer boxes. */
RkOperation rk_equations_offered_swap(const RkSystem *system, int scale);
