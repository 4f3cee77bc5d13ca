/* Steps through a puzzle's solution on its board, once the puzzle is over. */
#pragma once

#include "app/games/mastermind/code-view.h"
#include "model/reasoner/proof.h"

/* It must last as long as the editor's view. */
typedef struct {
  RkCodeEditor *editor;
  GtkWidget *start;
  GtkWidget *steppers;
  GtkWidget *back;
  GtkWidget *forward;

  GCancellable *thinking;
  RkProof proof; /* empty until it is worked out */
  int n_shown;   /* its links, and then the answer; 0 until the player asks */
  RkNotes notes;
} RkSolution;

/* Adds its controls to the view. */
void rk_solution_init(RkSolution *solution, RkGameView *view);

/* After each change of the record. */
void rk_solution_reset(RkSolution *solution);

/* Starts to work it out, unless that is done. The view is refreshed when it is. */
void rk_solution_ensure(RkSolution *solution);

/* One link on, or with -1 back. */
void rk_solution_step(RkSolution *solution, int direction);

void rk_solution_clear(RkSolution *solution);
