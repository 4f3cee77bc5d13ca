#include "model/mastermind/judge.h"

#include "model/solver/coach.h"

typedef struct {
  double guesses; /* for the whole game */
  bool proved;
  RkCode guess;
} Outlook;

/* What to expect from `guess`, or from the best guess if that is NULL. */
static bool look_ahead(const RkMastermind *board, const RkCode *guess, const RkSolveWatch *watch,
                       Outlook *outlook) {
  if (board->phase == RK_MASTERMIND_SOLVED) {
    *outlook = (Outlook){.guesses = board->n_clues, .proved = true};
    return true;
  }
  const RkCodePosition position = rk_mastermind_position(board);
  RkAdvice advice;
  const RkSolveStatus status =
      guess != NULL ? rk_coach_value(&position, *guess, RK_EFFORT_REVIEW, watch, &advice)
                    : rk_coach_advise(&position, RK_EFFORT_REVIEW, watch, &advice);
  if (status != RK_SOLVE_OK)
    return false;
  *outlook =
      (Outlook){board->n_clues + (double)advice.total / advice.codes, advice.proved, advice.guess};
  return true;
}

static bool judge_guess(const RkMastermind *board, const RkMove *move, const RkSolveWatch *watch,
                        Outlook *best, Outlook *played) {
  const RkCode guess = rk_mastermind_move_code(move);
  if (!look_ahead(board, NULL, watch, best))
    return false;
  if (rk_code_equal(best->guess, guess))
    *played = *best;
  else if (!look_ahead(board, &guess, watch, played))
    return false;
  /* A guess as good as the coach's is its own best move, and an estimate can even be lower. */
  if (played->guesses <= best->guesses) {
    best->guesses = played->guesses;
    best->guess = guess;
  }
  return true;
}

bool rk_mastermind_judge(const void *before, const RkMove *move, const void *after,
                         const RkCancel *cancel, RkVerdict *verdict) {
  const RkMastermind *board = before;
  const RkMastermind *next = after;
  const RkSolveWatch watch = {.cancelled = cancel != NULL ? cancel->is_cancelled : NULL,
                              .data = cancel != NULL ? cancel->data : NULL};
  const bool is_guess = move->verb == RK_MASTERMIND_GUESS || move->verb == RK_MASTERMIND_REPLACE;
  Outlook best;
  Outlook played;
  if (is_guess) {
    if (!judge_guess(board, move, &watch, &best, &played))
      return false;
  } else if (move->verb == RK_MASTERMIND_SCORE && board->unscored.length > 0 &&
             look_ahead(board, &board->unscored, &watch, &played)) {
    best = played;
  } else {
    return false;
  }

  Outlook result = played;
  if (next->n_clues > board->n_clues && !look_ahead(next, NULL, &watch, &result))
    return false;
  *verdict = (RkVerdict){
      .measure = RK_MEASURE_GUESSES,
      .is_decision = is_guess,
      .proved = best.proved && played.proved && result.proved,
      .best = best.guesses,
      .played = played.guesses,
      .after = result.guesses,
  };
  if (is_guess)
    verdict->best_move = rk_mastermind_code_move((RkMastermindVerb)move->verb, best.guess);
  return true;
}
