/* High-Low: find the whole number that hides on the right pan. */
#pragma once

#include "model/balance/weighings.h"
#include "model/game.h"

/* Set Up takes any weight from 0 to this, though a game only starts with one from 10 to 99. */
#define RK_MOST_IN_DRAFT 999

typedef enum {
  RK_HIGH_LOW_RULE_LEVEL,
} RkHighLowRule;

typedef enum {
  RK_HIGH_LOW_GUESS,
  RK_HIGH_LOW_HIDE, /* sets up the hidden weight; without a number it leaves that to the seed */
} RkHighLowVerb;

typedef struct {
  int secret;
  RkWeighings seen;
  int drawn;     /* the weight that the seed gives */
  int is_chosen; /* another was set up in its place; an int, so that the state has no padding */
} RkHighLow;

extern const RkGame rk_high_low_game;

/* In both, a number too large for a move makes one that is refused for its range. */
RkMove rk_high_low_move(int64_t guess);
RkMove rk_high_low_hide_move(int64_t weight);

RkMove rk_high_low_hide_by_chance_move(void);
