/* The seven machines that a season of The Show is played against. */
#pragma once

#include "model/rollers/question.h"

/* From the foot of the ladder up. */
typedef enum {
  RK_MACHINE_ABACUS,
  RK_MACHINE_SLIDE_RULE,
  RK_MACHINE_PASCALINE,
  RK_MACHINE_CASH_REGISTER,
  RK_MACHINE_DIFFERENCE_ENGINE,
  RK_MACHINE_CALCULATOR,
  RK_MACHINE_MAINFRAME,
  RK_N_MACHINES,
} RkMachine;

typedef enum {
  RK_SUBJECT_NONE,
  RK_SUBJECT_ADDING,
  RK_SUBJECT_TIMES,
  RK_SUBJECT_PATTERNS,
  RK_SUBJECT_CHANCE,
} RkSubject;

/* How it plays the tiles. */
typedef enum {
  RK_METHOD_RANDOM,
  RK_METHOD_GREEDY, /* takes prizes, or else uses as few tiles as it can */
  RK_METHOD_EXACT,  /* as the coach does, which also decides whether it rolls */
} RkMethod;

#define RK_NERVE_WHIM (-1) /* it passes one time in four, whatever the board */

typedef struct {
  const char *name;      /* N_() */
  const char *character; /* N_(): what follows, in a few sentences */
  int right_in_100;
  int least_milliseconds; /* to buzz, on an easy question */
  RkSubject strong;
  RkSubject weak;
  int nerve; /* it passes when more of the 36 rolls than this are bad */
  RkMethod method;
} RkChallenger;

const RkChallenger *rk_challenger(RkMachine machine);

RkSubject rk_question_subject(RkQuestionKind kind);

/* How well and how fast it answers a question of that kind. */
int rk_challenger_right_in_100(const RkChallenger *challenger, RkQuestionKind kind);
int rk_challenger_milliseconds(const RkChallenger *challenger, RkQuestionKind kind);
