/* Equations: get a box alone on its pan, with the beam level. */
#pragma once

#include "model/balance/scale.h"
#include "model/equations/advice.h"
#include "model/equations/puzzle.h"
#include "model/game.h"

#define RK_PUZZLES_TO_A_LEVEL 3

typedef enum {
  RK_EQUATIONS_RULE_LEVEL,
  RK_EQUATIONS_RULE_SOLVED, /* puzzles so far on this level */
} RkEquationsRule;

/* The verbs are the RkOperators, and then this one. It sets up the terms of each pan; without
 * numbers, it leaves them to the seed. */
#define RK_EQUATIONS_POSE (RK_OPERATOR_SWAP + 1)

typedef struct {
  RkEquationsPosition seen;
  RkSolution solution;
  int par;
  RkSystem puzzle; /* as it began */
  RkSystem drawn;  /* the puzzle that the seed gives */
} RkEquations;

extern const RkGame rk_equations_game;

RkMove rk_equations_move(RkOperation operation);
RkOperation rk_equations_operation(const RkMove *move);

/* Set Up takes a system that makes a puzzle, or one of empty pans, from which no game starts. NULL
 * leaves it to the seed. */
RkMove rk_equations_pose_move(const RkSystem *system);

bool rk_equations_is_solved(const RkEquations *game);

/* A bare scale that tilts as that one does. */
RkScale rk_equations_scale(const RkEquations *game, int scale);

/* Counts a solved puzzle in `next`, and moves them up a level when that is earned. */
void rk_equations_climb(const RkEquations *game, RkRules *next);
