/* The coach's work on one position, kept off the main thread. It never sees the secret. */
#pragma once

#include "app/common/play/game-view.h"
#include "model/mastermind/clues.h"
#include "model/mastermind/mastermind.h"
#include "model/solver/solver.h"

/* A position that owns its clues, so that a worker thread can keep it. */
typedef struct {
  RkCodeRules rules;
  int n_clues;
  RkClue clues[RK_MASTERMIND_MAX_GUESSES];
} RkKnowledge;

void rk_knowledge_init(RkKnowledge *knowledge, const RkMastermind *board);
RkCodePosition rk_knowledge_position(const RkKnowledge *knowledge);

typedef struct {
  RkGameView *view;
  RkViewCallback changed;
  RkKnowledge knowledge;
  gboolean needs_guess;
  GCancellable *counting;
  GCancellable *searching;

  gboolean has_survey;
  RkSurvey survey;
  gboolean has_advice;
  RkAdvice advice;
  gboolean settled; /* the coach's own effort is spent */
} RkStudy;

/* `view` is an RkCodeView, and `changed` is called with each new result. */
void rk_study_init(RkStudy *study, RkGameView *view, RkViewCallback changed);

/* Forgets its results, unless the clues are the same. */
void rk_study_set_position(RkStudy *study, const RkMastermind *board);

/* Starts whatever is missing. */
void rk_study_ensure(RkStudy *study);

/* Searches on without a budget. */
void rk_study_prove(RkStudy *study);

/* Stops the search. Any change of the record stops all work. */
void rk_study_stop(RkStudy *study);
void rk_study_clear(RkStudy *study);
gboolean rk_study_is_searching(const RkStudy *study);
