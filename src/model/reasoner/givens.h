/* A position made ready for reasoning: its scores as tallies, and a list of what to try. */
#pragma once

#include "model/reasoner/idea.h"

/* Each row is reasoned about by itself, but only this many are counted together or compared. */
#define RK_MAX_COMBINED_ROWS 20

typedef struct {
  RkCodePosition position; /* its clues are borrowed */
  RkTally code;            /* its pegs, among the copies of all digits */
  RkTally (*rows)[RK_N_GRIDS];
  RkInference *inferences; /* the easiest first */
  int n_inferences;
  int capacity;
} RkGivens;

/* Lists the inferences of every idea up to `hardest`. */
RkGivens rk_givens_make(const RkCodePosition *position, RkIdea hardest);
void rk_givens_clear(RkGivens *givens);
