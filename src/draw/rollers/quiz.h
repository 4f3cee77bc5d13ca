/* The card with a toss-up question, and the coin that can take its place. */
#pragma once

#include "draw/rollers/scene.h"

typedef enum {
  RK_ANSWER_OPEN,
  RK_ANSWER_CLOSED,
  RK_ANSWER_RIGHT,
  RK_ANSWER_WRONG,
} RkAnswerState;

typedef struct {
  const char *question; /* NULL while there is no card */
  const char *answers[RK_N_ANSWERS];
  RkAnswerState states[RK_N_ANSWERS];
  double clock_left; /* 0 when no clock runs */
  double lowered;    /* how far it has slid off the bottom of the board, from 0 to 1 */
  bool is_answered;

  const RkQuestion *picture; /* the question, if it has one, which is shown in place of the tiles */
  double tilt;               /* of a balance in it, from -1 to 1 */
  const char *legend[2];     /* under clues: the words for a bull and a hit */
} RkQuiz;

void rk_compose_quiz(RkCanvas *canvas, const RkQuiz *quiz, int hovered, RkRect rect);

/* A coin that spins from the middle of `from` to that of `to`. */
void rk_compose_coin(RkCanvas *canvas, double progress, RkRect from, RkRect to);
