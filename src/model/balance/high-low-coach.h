/* The best next guess in High-Low, from what the player has seen and nothing else. */
#pragma once

#include "model/balance/weighings.h"

typedef struct {
  bool reads_dial;     /* it uses the dial's marks, and not just which side sank */
  RkWeightRange range; /* the weights that are still possible */
  int guess;           /* the one of them that leads to the fewest guesses on average */
  int most_left;       /* the most weights that can remain after that guess */
  int enough;          /* the guesses still needed at worst, counting that one */
  double expected;     /* the guesses still needed on average */
} RkHighLowAdvice;

RkHighLowAdvice rk_high_low_advise(const RkWeighings *seen);

/* What a guess goes by. It is the first of these that fits. */
typedef enum {
  RK_GUESS_RULED_OUT,    /* by the side that sank for an earlier one */
  RK_GUESS_CERTAIN,      /* no other number fits */
  RK_GUESS_READ,         /* it fits every reading of the dial */
  RK_GUESS_ROUGHLY_READ, /* it fits the last one, if a mark may be taken as RK_MARK_WORTH */
  RK_GUESS_HALVING,      /* going by the sides alone, none is better */
  RK_GUESS_MISREAD,      /* the dial points elsewhere */
  RK_GUESS_UNEVEN,       /* with no reading to go by, it is too far from the middle */
} RkGuessKind;

/* A guess, with the coach's guesses after it. */
typedef struct {
  RkGuessKind kind;
  bool is_sensible; /* a reading of the dial, or halving while that is enough to win */
  int most_left;    /* these three are as in RkHighLowAdvice */
  int enough;
  double expected;
} RkHighLowAppraisal;

RkHighLowAppraisal rk_high_low_appraise(const RkWeighings *seen, int guess);
