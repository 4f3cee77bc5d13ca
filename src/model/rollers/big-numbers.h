/* Big Numbers: clear all nine tiles alone. It is also the champion's round in The Show. */
#pragma once

#include "model/rollers/prizes.h"
#include "model/rollers/set-up.h"
#include "model/rollers/terms.h"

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
  RkDiceSetUp set_up;
  RkBigRound round;
} RkBigNumbers;

#define RK_BIG_SET_UP_LIMITS ((RkDiceSetUpLimits){RK_BOARD_TILES, .n_sides = 1, .least_dice = 2})

extern const RkOption rk_big_eras[RK_N_ERAS];
extern const RkGame rk_big_numbers_game;

RkBigRound rk_big_round_new(RkEra era, int markers);
RkRefusal rk_big_round_play(RkBigRound *round, RkCup *cup, RkSide side, const RkMove *move);
RkOutcome rk_big_round_outcome(const RkBigRound *round);

/* How many of the 36 rolls would lose the round, if a roll is due and no marker covers it. */
int rk_big_round_risk(const RkBigRound *round);

/* Adds the cues of a move by `player`, apart from how the game ends. */
void rk_big_round_add_cues(const RkBigRound *before, const RkMove *move, const RkBigRound *after,
                           int player, RkCues *cues);

/* What the round pays if it ends now, with the worth of any car. */
int rk_big_round_dollars(const RkBigRound *round);

RkMove rk_big_round_random_move(const RkBigRound *round, RkRng *rng);
RkDiceTerms rk_big_round_terms(const RkBigRound *round);
RkDiceAdvice rk_big_round_advise(const RkBigRound *round);
