/* Dice: what they show, how likely it is, and where it comes from. */
#pragma once

#include "model/game.h"
#include "model/rollers/tiles.h"

#define RK_DIE_FACES 6
#define RK_DICE_WAYS 36
#define RK_NOBODY (-1) /* in place of a side */
#define RK_MAX_ROLL 12

/* One seed gives the same rolls in every dice game. */
#define RK_DICE_LUCK "dice"

/* Each use of a game's seed has a stream of its own (see rng.h). Records depend on these numbers.
 */
typedef enum {
  RK_STREAM_DICE,
  RK_STREAM_LAYOUT,
  RK_STREAM_PRIZES,
  RK_STREAM_TOSS_UPS,
  RK_STREAM_QUESTION_KINDS,
  RK_STREAM_COMPUTER,
} RkDiceStream;

typedef struct {
  int first;
  int second; /* 0 if only one die was rolled */
} RkRoll;

/* The source of all rolls in a game. It knows those to come, so the coach and the computer are
 * never given it. */
typedef struct {
  uint64_t seed;
  uint32_t n_rolls;
  RkRoll stated; /* by Set Up, in place of the seed's first roll; or zeroed */
  int tally[RK_N_SIDES][RK_MAX_ROLL + 1]; /* how often two dice showed each total */
} RkCup;

static inline int rk_roll_total(RkRoll roll) {
  return roll.first + roll.second;
}

/* 0 for a zeroed roll. */
static inline int rk_roll_n_dice(RkRoll roll) {
  return (roll.first != 0) + (roll.second != 0);
}

static inline bool rk_roll_is_double(RkRoll roll) {
  return roll.first == roll.second;
}

RkRoll rk_cup_roll(RkCup *cup, RkSide side, int n_dice);

/* How often two dice showed each total. */
extern const RkCounters rk_roll_counters;
void rk_cup_summarize(const RkCup *cup, RkSummary *summary);

/* In how many of 36 cases `n_dice` dice show `total`. */
int rk_dice_ways(int n_dice, int total);

/* In how many of 36 cases they show a total that the tiles cannot make. */
int rk_dice_bad_ways(int n_dice, RkTiles tiles);
