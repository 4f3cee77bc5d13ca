/* A round of practice under way, or one decision of a review that is tried again. Each position
 * is played in a session of its own, which is a trial.
 *
 * Signal: "changed", when a decision has been judged or a position is forgotten. */
#pragma once

#include "app/common/play/session.h"
#include "model/practice/round.h"

#define RK_TYPE_PRACTICE (rk_practice_get_type())
G_DECLARE_FINAL_TYPE(RkPractice, rk_practice, RK, PRACTICE, GObject)

typedef void (*RkPracticeReady)(gpointer owner, RkPractice *practice);

/* Deals a round on a worker, and calls `ready` unless `owner`, a GObject, has gone by then. */
void rk_practice_deal(gpointer owner, RkPracticeReady ready);

/* The decision that a review shows, with no effect on the deck. NULL if no game can start there. */
RkPractice *rk_practice_new_retry(RkSession *reviewed);

RkSession *rk_practice_get_session(RkPractice *self);

/* Each gives it a new session. */
void rk_practice_try_again(RkPractice *self);
void rk_practice_go_on(RkPractice *self);

/* Takes this position out of the deck. */
void rk_practice_forget(RkPractice *self);

typedef struct {
  /* For a retry, whose review it came from; NULL in a round. */
  RkSession *reviewed;
  int reviewed_move;

  int index;    /* in the round */
  int n_solved; /* at the first try */
  gboolean is_fresh;
  gboolean is_first_try;
  gboolean has_next;

  /* The rest is zeroed until the decision has been judged. */
  gboolean is_judged;
  gboolean is_solved;
  gboolean ends_round;
  const RkStep *step; /* NULL if the player gave up */
  const RkCard *card; /* of this position, if it has one; good until the deck changes */
} RkPracticeState;

RkPracticeState rk_practice_get_state(RkPractice *self);
