/* Big Numbers: clear all nine tiles alone. It is also the champion's round in The Show. */
#pragma once

#include "model/rollers/odds.h"
#include "model/rollers/prizes.h"

typedef enum {
  RK_BIG_RULE_ERA,
  RK_BIG_RULE_MARKERS, /* held at the start */
  RK_N_BIG_RULES,
} RkBigRule;

typedef struct {
  RkEra era;
  RkRack rack;
  int markers;
} RkBigRound;

typedef struct {
  RkCup cup;
  RkBigRound round;
} RkBigNumbers;

extern const RkOption rk_big_eras[RK_N_ERAS];
extern const RkGame rk_big_numbers_game;

RkBigRound rk_big_round_new(RkEra era, int markers);
RkRefusal rk_big_round_play(RkBigRound *round, RkCup *cup, RkSide side, const RkMove *move);
RkOutcome rk_big_round_outcome(const RkBigRound *round);

/* What it pays as it stands, the car included. */
int rk_big_round_dollars(const RkBigRound *round);

RkMove rk_big_round_random_move(const RkBigRound *round, RkRng *rng);
RkDiceAdvice rk_big_round_advise(const RkBigRound *round);
