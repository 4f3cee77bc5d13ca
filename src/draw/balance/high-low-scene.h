/* The board of High-Low. */
#pragma once

#include "draw/balance/number-line.h"
#include "model/balance/high-low.h"

typedef enum {
  RK_HIGH_LOW_SPOT_DIAL,
  RK_HIGH_LOW_SPOT_GUESS,
  RK_HIGH_LOW_SPOT_SECRET,
  RK_HIGH_LOW_SPOT_LINE,
} RkHighLowSpot;

#define RK_LANDING_SECONDS 0.22
#define RK_REVEAL_SECONDS 1.1

/* What Set Up adds to the board. */
typedef struct {
  int weight;       /* the number on the right pan, or 0 to keep it covered */
  int side;         /* the pan that the picked number is for: 0 for the left, 1 for the right */
  char tags[2][64]; /* under each pan, or empty */
} RkHighLowDraft;

typedef struct {
  RkNumberLine line;
  RkPose pose;
  int pending;    /* a guess that is on the pan but not yet in `line`, as the beam settles; or 0 */
  double landing; /* 0 to 1, as the last guess is set down */
  double reveal;  /* 0 to 1, as the secret turns to show its number */
  char tally[96]; /* "7 guesses left" */
  char verdict[64]; /* "too heavy", on a tag under the guess */
} RkHighLowScene;

/* Where the beam comes to rest. Before the first guess it is held level. */
double rk_high_low_rest_angle(const RkHighLow *game);

/* The game with nothing in motion, and no texts. */
RkHighLowScene rk_high_low_scene(const RkHighLow *game);

RkStage rk_high_low_stage(const RkCanvas *canvas);
void rk_compose_high_low(RkCanvas *canvas, const RkHighLowScene *scene);

/* The same with the pans as buttons, and a frame around the one that is being set. */
void rk_compose_high_low_draft(RkCanvas *canvas, const RkHighLowScene *scene,
                               const RkHighLowDraft *draft);
