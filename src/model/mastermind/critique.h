/* What the review says of a guess: how many codes it left, and what was wrong with a poor one. */
#pragma once

#include "model/mastermind/fact.h"
#include "model/solver/solver.h"
#include "model/verdict.h"

/* A sensible guess costs less than this many guesses on average. An opening has no clue to go by,
 * and more leeway. */
#define RK_SENSIBLE_COST 0.25
#define RK_SENSIBLE_OPENING_COST (1.0 / 3)

typedef enum {
  RK_LAPSE_NONE,
  RK_LAPSE_IGNORES_FACT,  /* it goes against `fact`, which `rows` had shown */
  RK_LAPSE_BREAKS_CLUE,   /* as the secret, it would not give rows[0] its score */
  RK_LAPSE_REPEATS_DIGIT, /* as calculator scoring allows, where no secret does */
  RK_LAPSE_LARGE_PART,    /* its worst score leaves more codes than that of the coach's guess */
  RK_LAPSE_FEW_PARTS,     /* it can get fewer different scores than the coach's guess */
} RkLapseKind;

typedef struct {
  RkLapseKind kind;
  RkFact fact; /* about one digit: it is out, it is in, or it is or is not in a place */
  int n_rows;
  int rows[2];            /* from 0, ascending */
  uint32_t own, of_coach; /* the two counts that are compared */
} RkLapse;

/* The `findings` of a Mastermind verdict. */
typedef struct {
  uint32_t codes_before;
  uint32_t codes_after; /* 0 while the guess has no score */
  bool found_secret;
  RkLapse lapse;
} RkCritique;

/* The plainest thing wrong with `played`, which takes `cost` more guesses than `best` on average.
 * It has no lapse if it is sensible. */
RkLapse rk_find_lapse(const RkCodePosition *position, const RkAdvice *played, const RkAdvice *best,
                      double cost);

void rk_critique_store(const RkCritique *critique, RkVerdict *verdict);
RkCritique rk_critique_of(const RkVerdict *verdict);
