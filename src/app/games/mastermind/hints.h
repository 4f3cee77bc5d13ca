/* Help in stages for someone who breaks a code: where to look, the step in words, and the step in
 * the notes. When nothing more follows, it is the best guess. */
#pragma once

#include "app/games/mastermind/code-view.h"
#include "model/reasoner/proof.h"

/* Start from a zeroed one, which must last as long as the editor's view. */
typedef struct {
  RkCodeEditor *editor;
  GCancellable *thinking;
  gboolean has_step;
  RkProof step; /* empty if nothing more follows */
  RkNotes wrong;

  int n_asked;       /* presses of Hint that wait for the step */
  int n_given;       /* stages of this step */
  gboolean warned;   /* of wrong notes, since the last row */
  GArray *forgotten; /* of RkFact: counts that the notes had no more room for */
} RkHints;

/* After each change of the record. */
void rk_hints_update(RkHints *hints, RkCodeEditor *editor, RkChange change, gboolean has_new_rows);

/* Starts to look for the next step, unless it is known. The view is refreshed when it is found. */
void rk_hints_ensure(RkHints *hints);

/* The Hint button. */
void rk_hints_give(RkHints *hints);

/* The last stage at once. */
void rk_hints_write_step(RkHints *hints);

void rk_hints_clear(RkHints *hints);
